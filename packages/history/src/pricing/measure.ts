import { memoise } from "@agent-memlab/core";
import { fromBase64any } from "@exodus/bytes/base64.js";
import { imageDimensionsFromData } from "image-dimensions";
import type { Attachment, Media } from "../formats/format.ts";
import { pdfPages } from "./pdf-pages.ts";

/** A JPEG states its size after its thumbnail and colour profile. */
const IMAGE_HEAD = 300_000;
const FILE_HEAD = 1024;

/** The first `most` bytes, or none if the text is not base64. */
function decoded(data: string | Uint8Array, most = Number.POSITIVE_INFINITY): Uint8Array {
  if (typeof data !== "string") return data.subarray(0, most);
  const start = data.startsWith("data:") ? data.indexOf(",") + 1 : 0;
  const base64 = data.slice(start, start + 2 * most).replace(/\s/g, "");
  try {
    return fromBase64any(base64.slice(0, 4 * Math.ceil(most / 3)));
  } catch {
    return new Uint8Array();
  }
}

const isControl = (byte: number): boolean => byte < 9 || (byte > 13 && byte < 27);

function ofDocument(data: string | Uint8Array, isPdf?: boolean): Partial<Media> {
  const head = decoded(data, FILE_HEAD);
  if (isPdf || String.fromCharCode(...head).startsWith("%PDF-")) return { pages: pdfPages(decoded(data)) };
  // JSON, XML, YAML and source code come under more media types than any list would hold.
  return head.some(isControl) ? {} : { type: "text" };
}

function ofImage(data: string | Uint8Array): Partial<Media> {
  const size = imageDimensionsFromData(decoded(data, IMAGE_HEAD));
  return size?.width && size.height ? { width: size.width, height: size.height } : {};
}

/** Looks inside a file for what its price depends on. Only files that are priced are opened. */
export const measured = memoise(({ data, isPdf, ...media }: Attachment): Media => {
  if (!data?.length) return media;
  if (media.type === "document") return { ...media, ...ofDocument(data, isPdf) };
  return media.type === "image" || media.type === "thumbnail" ? { ...media, ...ofImage(data) } : media;
});
