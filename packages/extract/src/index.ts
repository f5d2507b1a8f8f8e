export { type Checked, checkClaims, type Rejection } from "./check.ts";
export { inCalls, promptFor } from "./prompt.ts";
export { type Claim, LONGEST_REPLY, readReply } from "./reply.ts";
export { type Extract, isShortAnswer, isSpokenByPerson, type Turn, turnOf } from "./turns.ts";
export { withdrawalsOf } from "./withdrawals.ts";
