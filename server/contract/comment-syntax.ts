// The Markdown of comments. It is narrower than CommonMark, so that text which was not meant as
// Markdown, such as a path, a glob, a formula or a stack trace, reads as it was typed.
import MarkdownIt, { type StateBlock, type StateInline } from 'markdown-it';
import type { Mention } from './mentions';

type BlockRule = (state: StateBlock, line: number, endLine: number, isSilent: boolean) => boolean;

export interface CommentEnv {
  mentionAt: (text: string, index: number) => Mention | undefined;
}

// Line breaks, indentation, backslashes, entities and HTML stay text, as their rules are off.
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

/** Has one of markdown-it's block rules apply only to lines that start so. */
function narrowBlock(name: string, start: RegExp): void {
  const [rule] = new MarkdownIt('zero').enable(name).block.ruler.getRules('');
  const narrowed: BlockRule = (state, line, ...rest) =>
    start.test(state.src.slice(state.bMarks[line], state.eMarks[line]).trimStart()) &&
    !!rule?.(state, line, ...rest);
  commentParser.block.ruler.at(name, narrowed, { alt: ['paragraph', 'blockquote', 'list'] });
}
// Not ">= 5", nor a row of tildes.
narrowBlock('blockquote', /^>(?:\s|$)/);
narrowBlock('fence', /^```/);

// CommonMark takes the line after a quote or a list into it. People mean it as their answer.
const endsQuote: BlockRule = (_state, _line, _endLine, isSilent) => isSilent;
const endsList: BlockRule = (state, line, _endLine, isSilent) =>
  isSilent && state.blkIndent > 0 && state.sCount[line] === 0;
commentParser.block.ruler.before('paragraph', 'quote_end', endsQuote, { alt: ['blockquote'] });
commentParser.block.ruler.before('paragraph', 'list_end', endsList, { alt: ['paragraph'] });

/** Of the scripts that put spaces between words. */
const LETTER = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}]/u;

/** Emphasis starts and ends with a word, which spares 2*3*4, COUNT(*), *.ts, C:\_a_ and __init__. */
commentParser.inline.State = class extends commentParser.inline.State {
  override scanDelims(start: number, canSplitWord: boolean): ReturnType<StateInline['scanDelims']> {
    const { can_open, can_close, length } = super.scanDelims(start, canSplitWord);
    const [before, after] = [this.src.charAt(start - 1), this.src.charAt(start + length)];
    const isText = /[\\/]/.test(before) || (this.src[start] === '_' && length > 1);
    const isWildcard = length === 1 && /[.,/)]/.test(after);
    return {
      length,
      can_open: can_open && !isText && !LETTER.test(before) && !isWildcard,
      can_close: can_close && !isText && !LETTER.test(after),
    };
  }
};

const SCHEME = /https?$/i;
const REST_OF_ADDRESS = /:\/\/[^\s<>"`]+/y;

/** Without what ends the sentence, a bracket that it did not open, or the emphasis around it. */
function withoutTail(address: string, { delimiters }: StateInline): string {
  const markers = new Set(delimiters.map(({ marker }) => String.fromCharCode(marker)));
  let unopened = address.split(')').length - address.split('(').length;
  let end = address.length;
  for (; end > 0; end--) {
    const last = address.charAt(end - 1);
    if (!(last === ')' ? unopened-- > 0 : ".,;:!?']".includes(last) || markers.has(last))) break;
  }
  return address.slice(0, end);
}

// Read whole, so that no underscore or star in it counts as emphasis.
commentParser.inline.ruler.before('backticks', 'bare_address', (state, isSilent) => {
  if (isSilent || state.linkLevel > 0 || state.src[state.pos] !== ':') return false;
  const scheme = SCHEME.exec(state.pending.slice(-5))?.[0];
  REST_OF_ADDRESS.lastIndex = state.pos;
  const rest = scheme && withoutTail(REST_OF_ADDRESS.exec(state.src)?.[0] ?? '', state);
  if (!rest) return false;
  state.pending = state.pending.slice(0, -scheme.length);
  state.push('bare_address', '', 0).content = scheme + rest;
  state.pos += rest.length;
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
