// A static import, in a module that is loaded lazily, lets the build leave out the rest of the library.
export { BertTokenizer } from "@xenova/transformers";
