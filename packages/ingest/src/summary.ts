import { crc32 } from "node:zlib";
import type { Feature } from "@agent-memlab/core";
import type { FileEntry } from "./checked-file.ts";

const checksumOf = (draft: FileEntry["draft"]): number => crc32(JSON.stringify(draft));

/** What the first pass learns about files, before anything is written. */
export class Summary {
  total = 0;
  /** Whether any entry is from an export, which says when each memory was stored. */
  hasExported = false;
  /** What a store must support, each with the field that needs it. */
  readonly needs = new Map<Feature, string>();
  /** The ids to which two files give different content. */
  readonly contested = new Set<string>();
  /** By owner and id, a checksum of the last version given. Writing earlier ones too would churn on every import. */
  private readonly lastVersions = new Map<string | undefined, Map<string, number>>();

  see({ draft, owner, note }: FileEntry): void {
    this.total++;
    this.hasExported ||= draft.storedAt !== undefined;
    if (draft.expiresAt) this.needs.set("expiry", "expiresAt");
    if (draft.sources) this.needs.set("facts", "sources");
    // Notes of one name that share an id are told apart as they are written.
    if (!note) this.versionsOf(owner).set(draft.id, checksumOf(draft));
  }

  /** Adds that of a later file. */
  include(later: Summary): void {
    this.total += later.total;
    for (const [feature, field] of later.needs) this.needs.set(feature, field);
    for (const [owner, versions] of later.lastVersions) {
      if (!this.lastVersions.has(owner)) this.lastVersions.set(owner, versions);
      else for (const [id, checksum] of versions) this.overwrite(this.versionsOf(owner), id, checksum);
    }
  }

  isOverwritten({ draft, owner }: FileEntry): boolean {
    const last = this.lastVersions.get(owner)?.get(draft.id);
    return last !== undefined && last !== checksumOf(draft);
  }

  get owners(): string[] {
    return [...this.lastVersions.keys()].filter((owner) => owner !== undefined);
  }

  private overwrite(versions: Map<string, number>, id: string, checksum: number): void {
    if ((versions.get(id) ?? checksum) !== checksum) this.contested.add(id);
    versions.set(id, checksum);
  }

  private versionsOf(owner: string | undefined): Map<string, number> {
    if (!this.lastVersions.has(owner)) this.lastVersions.set(owner, new Map());
    return this.lastVersions.get(owner)!;
  }
}
