import { remember } from "../../remember.mjs";

export async function POST() {
  return new Response(await remember({ path: "next.db" }));
}
