// The library's main entry also loads every model class and an image library. Its tokenizers are all that we need.
declare module "@xenova/transformers/src/tokenizers.js" {
  export { BertTokenizer } from "@xenova/transformers";
}
