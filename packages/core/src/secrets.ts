// Credentials that people paste into a chat. Each pattern begins at a word's edge and is bounded or cannot backtrack,
// so the time is linear. A door code or a password told in a sentence is left alone: that is meant to be remembered.

const MASK = "[masked]";
const EDGE = String.raw`(?<![\w-])`;

/** Keys whose issuers give them a prefix, so that they can be found. */
const ISSUED = [
  String.raw`(?:sk|xai|pplx|nvapi|tvly|glpat|xox[a-z]|xapp|pypi)-(?=[\w-]{0,60}[A-Z\d])[\w-]{20,}`,
  String.raw`(?:[sr]k_(?:live|test)|whsec|gh[pousr]|github_pat|hf|gsk|npm|r8|shp(?:at|ca|pa|ss)|dop_v1|lin_api|ntn|sbp|sb_secret)_(?=\w{0,60}[A-Z\d])\w{16,}`,
  String.raw`(?:AKIA|ASIA)[A-Z\d]{16}\b`,
  String.raw`(?:AIza|GOCSPX-|ya29\.)[\w-]{24,}`,
  String.raw`SG\.[\w-]{16,}\.[\w-]{16,}`,
  String.raw`eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`, // a JSON Web Token
];

const KEY_NAME = "(?:key|token|secret)(?:_?(?:key|base|value))?";
const PASSWORD_NAME = "(?:password|passwd|passphrase|pwd|_pass)";
const SETTING_NAME = "(?:PASSWORD|SECRET|_TOKEN|(?:API|SECRET|ACCESS|PRIVATE|ENCRYPTION)_KEY)";
/** Long, and with both letters and digits, unlike a word, a number or the name of a variable. */
const RANDOM = String.raw`(?=[\w+/.~-]{0,99}\d)(?=[\w+/.~-]{0,99}[a-z])[\w+/.~-]{15,}[\w+/~-]=*`;

/** The first group of each is the text before the secret, which stays. */
const PATTERNS = [
  /()-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,20}-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|$)/g,
  // Up to the last @, because people leave one unescaped in a password.
  /(:\/\/[^\s:/?#]{0,256}:)(?!\d+[/?#])[^\s"'`<>]{1,256}(?=@[\w[])/g,
  /(:\/\/hooks\.slack\.com\/services\/|\/api\/webhooks\/)[\w/-]{20,}/g,
  new RegExp(`${EDGE}()(?:${ISSUED.join("|")})`, "g"),
  new RegExp(String.raw`(\bbearer )${RANDOM}`, "gi"),
  /(\bauthorization["']?: ?["']?(?:basic|bearer|token) )[\w+/.~-]{8,}=*/gi,
  /(\bcurl\b[^\n]{0,200}? (?:-u|--user) ["']?[^\s:]{1,100}:)[^\s"']+/g,
  /(\bmysql\w*\b[^\n]{0,200}? -p)[^\s-]\S*/g,
  /(\b(?:set-)?cookie: ?[\w.-]{1,60}=)[^\s"';]{12,}(?:; ?[\w.-]{1,60}=[^\s"';]{1,4000}){0,20}/gi,
  /(<(password|secret|token|apikey)>)[^<\n]{1,256}(?=<\/\2>)/gi,
  // A setting in capitals, whatever its value looks like, unless that is a variable or a call.
  new RegExp(String.raw`(${SETTING_NAME}["']? ?[:=] ?(["']))(?!\$)(?:(?!\2).){6,256}(?=\2)`, "g"),
  new RegExp(String.raw`(${SETTING_NAME} ?[:=] ?)(?![$"'<[]|\S{0,60}(?:\(|\benv))[^\s"'\x60]{6,}`, "g"),
  // A line of YAML. "The wifi password: sunflower" is a sentence.
  /(^[ \t-]{0,40}(?:password|passwd|passphrase): )(?![$"'<{[]|\S{0,60}[,;(]|(?:string|str)$)\S+$/gm,
  new RegExp(
    String.raw`((?:${KEY_NAME}["'\x60]?(?: ?[:=]| is:?|)|[?&](?:key|sig|signature)=) ?["'\x60]?)${RANDOM}`,
    "gi",
  ),
  new RegExp(String.raw`(${PASSWORD_NAME}["']? ?[:=] ?(["']))(?:(?!\2).){1,256}(?=\2)`, "gi"),
  new RegExp(String.raw`(${PASSWORD_NAME}=|_${PASSWORD_NAME}: |--password )(?![$"'])[^\s&;"'\x60]+`, "gi"),
];

/** Replaces API keys, tokens, private keys and the passwords in URLs and settings with `[masked]`. */
export const maskSecrets = (text: string): string =>
  PATTERNS.reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), text);
