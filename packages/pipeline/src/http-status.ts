/** The status of a failed call, from wherever the usual HTTP clients and SDKs put it. NaN if there is none. */
export function statusOf(error: unknown): number {
  const { status, statusCode, response } = Object(error);
  return Number(status ?? statusCode ?? response?.status);
}
