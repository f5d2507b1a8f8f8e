import { fold } from "@agent-memlab/core";

const PLEASANTRY = new RegExp(
  fold(`(?:
    o?k+(?:ay|ey)?|yes|yeah|yep|yup|no|nope|sure|alright|all right|right|fine|good|great|cool|nice|perfect|awesome|
    wow|oh|ah|hm+|lol|(?:ha)+|please|sorry|noted|understood|got it|i see|will do|makes sense|sounds good|sounds great|
    no problem|no worries|never mind|that's all|that's great|that helps|thanks?(?: you)?(?: so much| very much| a lot| again)?|
    many thanks|thx|ty|cheers|hi(?: there)?|hello(?: there)?|hey(?: there)?|bye|goodbye|see you|
    good (?:morning|afternoon|evening|night)|danke|ja|nein|merci|oui|non|d'accord|gracias|vale|sí|hola|grazie|obrigad[oa]|
    спасибо|да|нет|谢谢|好的|ありがとう(?:ございます)?|はい|감사합니다|شكرا
  )`).replace(/\n\s*/g, ""),
);
const ONLY_PLEASANTRIES = new RegExp(`^(?:${PLEASANTRY.source} )*$`, "u");
const LONGEST_SMALL_TALK = 8;

/** True for "ok, thanks" and for bare punctuation. "Who am I?" has no keyword either, but it does ask something. */
export function isSmallTalk(text: string): boolean {
  const words = fold(text).match(/[\p{L}\p{N}\p{M}]+(?:'\p{L}+)?/gu) ?? [];
  return words.length <= LONGEST_SMALL_TALK && ONLY_PLEASANTRIES.test(words.map((word) => `${word} `).join(""));
}

const ALSO_A_NAME = /^\s*(?:nice|cool|perfect|great|good|fine|right|sure|awesome|noted|cheers|vale|ty|wow|ja|non)\s*$/i;

/** Typed alone into a search, "Nice" is a city. */
export const mayBeKeyword = (text: string): boolean => ALSO_A_NAME.test(text);
