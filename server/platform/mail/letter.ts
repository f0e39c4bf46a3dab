import { escapeAttribute, escapeText } from '../../contract/html';

/** What a mail says. Every part is plain text, whoever wrote it. */
export interface Letter {
  subject: string;
  opening: string;
  quote?: string | null;
  action: { label: string; url: string };
  footnote: string;
  footerLink?: { label: string; url: string };
  /** For mail that its reader may turn off. */
  unsubscribeUrl?: string;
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
};

function footerLinksOf({ footerLink, unsubscribeUrl }: Letter): Letter['action'][] {
  const unsubscribe = unsubscribeUrl ? { label: 'Unsubscribe', url: unsubscribeUrl } : undefined;
  return [footerLink, unsubscribe].filter((link) => link !== undefined);
}

export function plainTextOfLetter(letter: Letter): string {
  const { opening, quote, action, footnote } = letter;
  const paragraphs = [
    opening,
    quote && `> ${quote}`,
    `${action.label}:\n${action.url}`,
    footnote,
    ...footerLinksOf(letter).map(({ label, url }) => `${label}:\n${url}`),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

const element = (tag: string, style: string, text: string): string =>
  `<${tag} style="${style}">${escapeText(text)}</${tag}>`;

const anchor = ({ label, url }: Letter['action'], style: string): string =>
  `<a href="${escapeAttribute(url)}" style="${style}">${escapeText(label)}</a>`;

export function htmlOf(letter: Letter, studioName: string): string {
  const { subject, opening, quote, action, footnote } = letter;
  const footerLinks = footerLinksOf(letter).map((link) => anchor(link, STYLES.footerLink));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(subject)}</title>
</head>
<body style="${STYLES.page}">
<div style="${STYLES.card}">
${element('p', STYLES.studio, studioName)}
<p>${escapeText(opening)}</p>
${quote ? element('blockquote', STYLES.quote, quote) : ''}
${anchor(action, STYLES.button)}
<p style="${STYLES.footnote}">${escapeText(footnote)}
${footerLinks.join(' · ')}</p>
</div>
</body>
</html>
`;
}
