import type { Memory, StoreStats } from "@agent-memlab/core";
import type { ImportReport } from "@agent-memlab/ingest";
import type { Context, SessionSummary } from "@agent-memlab/pipeline";
import type { InspectResults } from "@agent-memlab/server";
import { dropToken, savedToken } from "./token.ts";

type Results = {
  "v1/stats": StoreStats;
  "v1/sessions": SessionSummary[];
  "v1/recall": Context;
  "v1/profile": Context;
  "v1/get": Memory | null;
  "v1/update": Memory;
  "v1/find": Memory[];
  "v1/forget": number;
} & { [Name in keyof InspectResults as `inspect/${Name}`]: InspectResults[Name] };

const UNREACHABLE = "The server did not answer. Is memlab serve still running?";

function authorization(): string {
  const token = savedToken() ?? "";
  // A header cannot hold other characters, so such a token is simply a wrong one.
  return `Bearer ${token.replace(/[^ -~]/g, "?")}`;
}

function resultOf<Result>(status: number, body: unknown): Result {
  if (status === 401) dropToken();
  if (status >= 200 && status < 300) return body as Result;
  throw new Error((body as { error?: Error } | null)?.error?.message ?? `The server answered with status ${status}.`);
}

export async function call<Route extends keyof Results>(
  route: Route,
  fields: object,
  signal?: AbortSignal,
): Promise<Results[Route]> {
  const headers = { authorization: authorization(), "content-type": "application/json" };
  const response = await fetch(route, { method: "POST", headers, body: JSON.stringify(fields), signal }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  return resultOf(response.status, await (response.ok ? response.json() : response.json().catch(() => null)));
}

/** By XMLHttpRequest, because `fetch` does not tell how much has been sent. */
export async function upload(file: File, user: string, onSent: (share: number) => void): Promise<ImportReport> {
  const request = new XMLHttpRequest();
  request.open("POST", `v1/import?${new URLSearchParams({ user, name: file.name })}`);
  request.setRequestHeader("authorization", authorization());
  request.setRequestHeader("content-type", "application/octet-stream");
  request.responseType = "json";
  request.upload.onprogress = ({ loaded, total }) => onSent(loaded / total);
  await new Promise((resolve, reject) => {
    request.onload = resolve;
    request.onerror = () =>
      reject(
        new Error("The file could not be sent. It may be a folder, or too large, or the server may have stopped."),
      );
    request.send(file);
  });
  return resultOf(request.status, request.response);
}
