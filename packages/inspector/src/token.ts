// The bearer token, which is kept for this tab only.
const KEY = "memlab-token";

/** Fired on the window when the server refuses the token. */
export const TOKEN_REFUSED = "memlab-token-refused";

export const savedToken = (): string | null => sessionStorage.getItem(KEY);
export const saveToken = (token: string): void => sessionStorage.setItem(KEY, token);

export function dropToken(): void {
  sessionStorage.removeItem(KEY);
  dispatchEvent(new Event(TOKEN_REFUSED));
}

/** The token in a printed link. A plus sign in it is not a space. */
export const tokenIn = (link: string): string | null =>
  new URLSearchParams(link.split("#")[1]?.replaceAll("+", "%2B")).get("token");

/** Says whether there was one. */
export function takeTokenFromAddress(): boolean {
  const token = tokenIn(location.hash);
  if (token === null) return false;
  history.replaceState(null, "", location.pathname);
  saveToken(token);
  return true;
}

/** The user whom the token is limited to, if it is. One who has no memories yet is in no list from the server. */
export function userOfToken(): string | undefined {
  try {
    const grant = atob(savedToken()!.split(".")[1]!.replaceAll("-", "+").replaceAll("_", "/"));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(grant, (byte) => byte.charCodeAt(0)))).user;
  } catch {
    return undefined;
  }
}
