import { escapeAttribute, escapeText } from '../../contract/html';
import type { Language } from '../../contract/locale';

interface Link {
  label: string;
  url: string;
}

/** What a mail says. Every part is plain text, whoever wrote it. */
export interface Letter {
  language: Language;
  subject: string;
  opening: string;
  quote?: string | null;
  action: Link;
  footnote: string;
  footerLinks?: Link[];
  /** For mail that its reader may turn off. */
  unsubscribeUrl?: string;
  /** The same in another language, which follows it. */
  translation?: Letter;
}

const FONT = "Inter, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";
// Inline, because mail programs drop style sheets.
const STYLES = {
  page: `margin:0;padding:24px 12px;background:#f6f6f8;color:#1b1b22;font:15px/1.5 ${FONT}`,
  card: 'max-width:480px;margin:0 auto;padding:28px;border:1px solid #e4e4ea;border-radius:12px;background:#fff;overflow-wrap:anywhere',
  studio: 'margin:0 0 16px;font-weight:600',
  quote: 'margin:16px 0;padding-left:12px;border-left:3px solid #e4e4ea;color:#55555f',
  button:
    'display:inline-block;margin:4px 0;padding:9px 16px;border-radius:7px;background:#4f46e5;color:#fff;font-weight:600;text-decoration:none',
  footnote: 'margin:20px 0 0;color:#65656f;font-size:13px',
  footerLink: 'color:inherit',
  translation: 'margin-top:24px;padding-top:8px;border-top:1px solid #e4e4ea',
};

export const subjectOf = ({ subject, translation }: Letter): string =>
  translation ? `${subject} / ${translation.subject}` : subject;

export function plainTextOfLetter(letter: Letter): string {
  const { opening, quote, action, footnote, footerLinks = [], translation } = letter;
  const paragraphs = [
    opening,
    quote && `> ${quote}`,
    `${action.label}:\n${action.url}`,
    footnote,
    ...footerLinks.map(({ label, url }) => `${label}:\n${url}`),
  ];
  const text = `${paragraphs.filter(Boolean).join('\n\n')}\n`;
  return translation ? `${text}\n---\n\n${plainTextOfLetter(translation)}` : text;
}

const element = (tag: string, style: string, text: string): string =>
  `<${tag} style="${style}">${escapeText(text)}</${tag}>`;

const anchor = ({ label, url }: Link, style: string): string =>
  `<a href="${escapeAttribute(url)}" style="${style}">${escapeText(label)}</a>`;

function bodyOf(letter: Letter): string {
  const { opening, quote, action, footnote, footerLinks = [], translation } = letter;
  return `<p>${escapeText(opening)}</p>
${quote ? element('blockquote', STYLES.quote, quote) : ''}
${anchor(action, STYLES.button)}
<p style="${STYLES.footnote}">${escapeText(footnote)}
${footerLinks.map((link) => anchor(link, STYLES.footerLink)).join(' · ')}</p>
${translation ? `<div lang="${translation.language}" style="${STYLES.translation}">${bodyOf(translation)}</div>` : ''}`;
}

export const htmlOf = (letter: Letter, studioName: string): string => `<!doctype html>
<html lang="${letter.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(subjectOf(letter))}</title>
</head>
<body style="${STYLES.page}">
<div style="${STYLES.card}">
${element('p', STYLES.studio, studioName)}
${bodyOf(letter)}
</div>
</body>
</html>
`;
