// Chat histories name their speakers by role.

export const isHuman = (speaker = ""): boolean => /^(?:user|human)$/i.test(speaker);

export const isModel = (speaker = ""): boolean => /^(?:assistant|ai|bot|model|agent)$/i.test(speaker);
