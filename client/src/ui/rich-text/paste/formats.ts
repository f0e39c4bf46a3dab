import { escapeAttribute, escapeText, keepSpaces } from '@contract/html';
import { INLINE_TAGS, safeLinkOf } from '@contract/rich-text';

// Word processors say "bold" or "struck" with styles and classes far more often than with tags.

/** Outermost first. */
const TAGS = ['b', 'i', 's', 'sup', 'sub', 'code'] as const;

/** How a piece of pasted text looks. */
export type Format = Partial<Record<(typeof TAGS)[number] | 'keepsSpaces', boolean>> & {
  href?: string;
};

export interface Run {
  /** A line break is "\n". */
  text: string;
  format: Format;
}

export type Style = Partial<Record<string, string>>;

/** Makes a reader of an element's own style, with that of its classes. */
export function stylesIn(page: Document): (element: Element) => Style {
  const byClass = new Map<string, string>();
  for (const sheet of page.querySelectorAll('style')) {
    for (const rule of sheet.textContent.split('}')) {
      const [selectors = '', declarations = ''] = rule.split('{');
      for (const selector of selectors.replace('<!--', '').split(',')) {
        const name = /^\w*\.([\w-]+)$/.exec(selector.trim())?.[1];
        if (name) byClass.set(name, declarations);
      }
    }
  }
  // Read as text, since a browser drops Word's own properties.
  return (element) => {
    const sources = [...element.classList].map((name) => byClass.get(name));
    const declarations = [...sources, element.getAttribute('style')].join(';').toLowerCase();
    return Object.fromEntries(
      declarations.split(';').map((each) => each.split(':').map((part) => part.trim())),
    ) as Style;
  };
}

export function formatOf(element: Element, style: Style, outer: Format): Format {
  const format = { ...outer };
  const named = element.matches('kbd, samp, tt') ? 'code' : INLINE_TAGS[element.localName];
  const tag = TAGS.find((each) => each === named);
  if (tag) format[tag] = true;
  if (named === 'a') format.href = safeLinkOf(element.getAttribute('href') ?? '');

  const { 'font-weight': weight, 'font-style': slant, 'vertical-align': place } = style;
  const spacing = style['white-space'] ?? style['white-space-collapse'];
  if (weight && weight !== 'inherit')
    format.b = weight.startsWith('bold') || parseInt(weight) >= 600;
  if (slant && slant !== 'inherit') format.i = slant !== 'normal';
  if (place === 'super') format.sup = true;
  if (place === 'sub') format.sub = true;
  if (spacing) format.keepsSpaces = /^(?:pre|break)/.test(spacing);
  if (/line-through/.test(`${style['text-decoration']} ${style['text-decoration-line']}`))
    format.s = true;
  if (/mono(?:space|\b)|courier|consolas|menlo/.test(style['font-family'] ?? ''))
    format.code = true;
  return format;
}

const tagsOf = (format: Format): string[] => [
  ...(format.href ? [`a href="${escapeAttribute(format.href)}"`] : []),
  ...TAGS.filter((tag) => format[tag]),
];

/** As a browser shows it: white space collapses, unless the format keeps it. */
export function runOf(text: string, format: Format, previous: Run | undefined): Run {
  if (format.keepsSpaces) return { text: text.replace(/ {2,}|\t/g, keepSpaces), format };
  const collapsed = text.replace(/[ \t\r\n]+/g, ' ');
  const followsSpace = !previous || /[ \n]$/.test(previous.text);
  return { text: followsSpace ? collapsed.replace(/^ /, '') : collapsed, format };
}

export function htmlOfRuns(runs: Run[]): string {
  const kept = runs.slice(
    runs.findIndex(({ text }) => /[^ \n]/.test(text)),
    runs.findLastIndex(({ text }) => text.trim()) + 1,
  );
  let html = '';
  let open: string[] = [];
  const changeTo = (tags: string[]): void => {
    const shared = [...open, ''].findIndex((tag, depth) => tag !== tags[depth]);
    for (const tag of open.slice(shared).reverse()) html += `</${tag.split(' ')[0]}>`;
    for (const tag of tags.slice(shared)) html += `<${tag}>`;
    open = tags;
  };
  for (const [index, { text, format }] of kept.entries()) {
    changeTo(tagsOf(format));
    html += escapeText(index === kept.length - 1 ? text.trimEnd() : text).replaceAll('\n', '<br>');
  }
  changeTo([]);
  return html;
}
