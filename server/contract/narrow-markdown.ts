// Narrower than CommonMark, for text that may not have been meant as Markdown. A path, a glob, a
// formula or a stack trace then reads as it was typed.
import MarkdownIt, {
  type MarkdownIt as Parser,
  type StateBlock,
  type StateInline,
} from 'markdown-it';

type BlockRule = (state: StateBlock, line: number, endLine: number, isSilent: boolean) => boolean;

/** Of the scripts that put spaces between words. */
const LETTER = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}]/u;

/** Has one of markdown-it's block rules apply only where the line, with the one after it, starts so. */
export function narrowBlock(parser: Parser, name: string, start: RegExp): void {
  const [rule] = new MarkdownIt('zero').enable(name).block.ruler.getRules('');
  const narrowed: BlockRule = (state, line, ...rest) =>
    start.test(state.src.slice(state.bMarks[line], state.eMarks[line + 1]).trimStart()) &&
    !!rule?.(state, line, ...rest);
  const interrupted = [
    'paragraph',
    'blockquote',
    ...(name === 'list' || name === 'heading' ? [] : ['list']),
  ];
  parser.block.ruler.at(name, narrowed, { alt: interrupted });
}

// CommonMark takes the line after a quote or a list into it. People mean it as their answer.
const endsQuote: BlockRule = (_state, _line, _endLine, isSilent) => isSilent;
const endsList: BlockRule = (state, line, _endLine, isSilent) =>
  isSilent && state.blkIndent > 0 && state.sCount[line] === 0;

export function narrowMarkdown(parser: Parser): void {
  // Not ">= 5", nor a row of tildes.
  narrowBlock(parser, 'blockquote', /^>(?:\s|$)/);
  narrowBlock(parser, 'fence', /^```/);
  parser.block.ruler.before('paragraph', 'quote_end', endsQuote, { alt: ['blockquote'] });
  parser.block.ruler.before('paragraph', 'list_end', endsList, { alt: ['paragraph'] });

  // Emphasis starts and ends with a word, which spares 2*3*4, COUNT(*), *.ts, C:\_a_ and __init__.
  parser.inline.State = class extends parser.inline.State {
    override scanDelims(
      start: number,
      canSplitWord: boolean,
    ): ReturnType<StateInline['scanDelims']> {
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
}
