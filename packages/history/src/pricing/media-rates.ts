// The figures are from the providers' documentation, and lean towards the dearest of each one's models.
import { claudeTokens, type Tokenizer } from "@agent-memlab/core";
import type { Format, Media, Provider } from "../formats/format.ts";

export type Rates = {
  image(image: Partial<Media>): number;
  pdfPage: number;
  /** In a text file. */
  bytesPerToken: number;
};

/** OpenAI and Gemini scale a large image down to about this cost. It is also the guess for a file of unknown size. */
const IMAGE_TOKENS = 1600;
/** What OpenAI charges for an image at low detail. */
const THUMBNAIL_TOKENS = 85;
const BYTES_PER_TOKEN = { encrypted: 3, audio: 250, video: 400 };
/** The guess for a document whose pages cannot be counted. */
const BYTES_PER_PAGE = 100_000;

const CLAUDE_LARGEST_IMAGE = 4784;
/** Claude charges a token for each square of this many pixels a side. */
const CLAUDE_PATCH = 28;

function claudeImage({ width, height }: Partial<Media>): number {
  if (!width || !height) return CLAUDE_LARGEST_IMAGE;
  return Math.min(CLAUDE_LARGEST_IMAGE, Math.ceil(width / CLAUDE_PATCH) * Math.ceil(height / CLAUDE_PATCH));
}

const flatImage = ({ type }: Partial<Media>): number => (type === "thumbnail" ? THUMBNAIL_TOKENS : IMAGE_TOKENS);

// OpenAI and Claude read a PDF's page twice, as a picture and as text. Gemini charges for the picture alone.
const RATES: Record<Provider, Rates> = {
  openai: { image: flatImage, pdfPage: IMAGE_TOKENS + 1400, bytesPerToken: 3 },
  anthropic: { image: claudeImage, pdfPage: IMAGE_TOKENS + 3000, bytesPerToken: 2 },
  google: { image: flatImage, pdfPage: 560, bytesPerToken: 3 },
};

/** For a format that serves any provider. An image that is known to be large may be on its way to Claude. */
export const ANY_PROVIDER: Rates = {
  ...RATES.openai,
  image: (image) => Math.max(flatImage(image), image.width ? claudeImage(image) : 0),
};

/** Claude is reached through other formats than its own, and then only the tokenizer tells. */
export function ratesFor({ provider }: Format, tokenizer: Tokenizer): Rates {
  if (tokenizer === claudeTokens) return RATES.anthropic;
  return provider ? RATES[provider] : ANY_PROVIDER;
}

export function estimateMedia(media: Media, rates: Rates): number {
  const { type, bytes, pages } = media;
  if (type === "image" || type === "thumbnail") return rates.image(media);
  if (pages) return pages * rates.pdfPage;
  if (type === "encrypted") return Math.ceil(bytes / BYTES_PER_TOKEN.encrypted);
  if (type === "text") return Math.ceil(bytes / rates.bytesPerToken) || IMAGE_TOKENS;
  const bySize = type === "document" ? (bytes / BYTES_PER_PAGE) * rates.pdfPage : bytes / BYTES_PER_TOKEN[type];
  return Math.max(IMAGE_TOKENS, Math.ceil(bySize));
}
