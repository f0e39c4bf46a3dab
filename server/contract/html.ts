const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\u00a0': '&nbsp;',
};

const escape = (text: string, special: RegExp): string =>
  text.replace(special, (character) => ESCAPES[character] ?? character);

/** Escapes as a browser does, so that text which the editor wrote comes back unchanged. */
export const escapeText = (text: string): string => escape(text, /[&<>\u00a0]/g);

export const escapeAttribute = (text: string): string => escape(text, /[&<>"]/g);

const CHARACTERS = Object.fromEntries(
  Object.entries(ESCAPES).map(([plain, code]) => [code, plain]),
);

/** Undoes the two above, whose escapes are the only ones in stored text. */
export const unescapeHtml = (html: string): string =>
  html.replace(/&\w+;/g, (code) => CHARACTERS[code] ?? code);

/** HTML collapses indentation and runs of spaces, unless they are non-breaking. */
export const keepSpaces = (line: string): string =>
  line.replaceAll('\t', '    ').replace(/^ +| {2,}/g, (spaces) => '\u00a0'.repeat(spaces.length));
