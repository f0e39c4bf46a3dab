import MarkdownIt from 'markdown-it';
import { webAddressAt } from './bare-links';
import type { Mention } from './mentions';
import { narrowMarkdown } from './narrow-markdown';

export interface CommentEnv {
  mentionAt: (text: string, index: number) => Mention | undefined;
}

// The Markdown of comments. Line breaks, indentation, backslashes, entities and HTML stay text, as their rules are off.
export const commentParser = new MarkdownIt('zero', { maxNesting: 50 }).enable([
  'backticks',
  'blockquote',
  'emphasis',
  'fence',
  'link',
  'list',
  'strikethrough',
]);
commentParser.validateLink = (url) => /^(?:https?:\/\/|mailto:)/i.test(url);
commentParser.normalizeLink = (url) => url;
narrowMarkdown(commentParser);

const SCHEME = /https?$/i;

// Read whole, so that no underscore or star in it counts as emphasis.
commentParser.inline.ruler.before('backticks', 'bare_address', (state, isSilent) => {
  if (isSilent || state.linkLevel > 0 || state.src[state.pos] !== ':') return false;
  const scheme = SCHEME.exec(state.pending.slice(-5))?.[0];
  if (!scheme) return false;
  const markers = new Set(state.delimiters.map(({ marker }) => marker));
  const address = webAddressAt(
    state.src,
    state.pos - scheme.length,
    String.fromCharCode(...markers),
  );
  if (!address) return false;
  state.pending = state.pending.slice(0, -scheme.length);
  state.push('bare_address', '', 0).content = address;
  state.pos += address.length - scheme.length;
  return true;
});

commentParser.inline.ruler.before('backticks', 'mention', (state, isSilent) => {
  if (isSilent || state.src[state.pos] !== '@') return false;
  const { mentionAt } = state.env as unknown as CommentEnv;
  const mention = mentionAt(state.src.slice(0, state.posMax), state.pos);
  if (!mention) return false;
  state.push('mention', '', 0).meta = { mention };
  state.pos += mention.text.length;
  return true;
});
