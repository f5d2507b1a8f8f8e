import * as z from "zod";

export const languagesSchema = z
  .array(z.string().regex(/^[a-z]{2,3}(-\w+)*$/, 'must be a language code, such as "en"'))
  .min(1);
