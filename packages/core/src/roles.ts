// Chat histories name their speakers by role.

export const isHuman = (speaker = ""): boolean => /^(?:user|human)$/i.test(speaker);

/** A tool counts, because what it returns is no more the person's word than a reply is. */
export const isModel = (speaker = ""): boolean => /^(?:assistant|ai|bot|model|agent|tool)$/i.test(speaker);

export const isPerson = (speaker = ""): boolean => !isModel(speaker) && !/^(?:system|developer)$/i.test(speaker);
