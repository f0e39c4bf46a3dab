/** Nothing, if the text is no absolute address. The oldest browsers lack `URL.parse` and `URL.canParse`. */
export function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}
