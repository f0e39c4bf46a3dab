import type { ConversionConfig, SanitizerConfig, ToolboxConfig } from '@editorjs/editorjs';
import { t } from '@contract/message-text';

const iconOf = (path: string): string =>
  `<svg width="24" height="24" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"><path d="${path}"/></svg>`;

interface QuoteData {
  text?: string;
}

/** Editor.js's stock quote asks for an author and an alignment. */
export class QuoteTool {
  static readonly toolbox: ToolboxConfig = {
    title: t('Quote'),
    icon: iconOf('M7 7v10M11 9h6M11 15h4'),
  };
  static readonly conversionConfig: ConversionConfig = { export: 'text', import: 'text' };

  private readonly box = document.createElement('div');

  constructor({ data }: { data: QuoteData }) {
    this.box.classList.add('cdx-block', 'quote');
    this.box.contentEditable = 'true';
    this.box.innerHTML = data.text ?? '';
  }

  render(): HTMLElement {
    return this.box;
  }

  save(): QuoteData {
    return { text: this.box.innerHTML };
  }

  merge({ text = '' }: QuoteData): void {
    this.box.insertAdjacentHTML('beforeend', text);
  }
}

interface InlineFormat {
  title: string;
  command: string;
  tags: string[];
  icon: string;
  shortcut?: string;
}

/** Like Editor.js's own bold, it leaves the work to the browser. */
function inlineTool({ title, command, tags, icon, shortcut }: InlineFormat): object {
  return class {
    static readonly isInline = true;
    static readonly title = title;
    static readonly shortcut = shortcut;
    // Lists, tables and headings keep only the tags that inline tools name, and would lose their line breaks.
    static readonly sanitize: SanitizerConfig = Object.fromEntries(
      [...tags, 'br'].map((tag) => [tag, {}]),
    );

    render(): object {
      return {
        icon: iconOf(icon),
        name: title,
        onActivate: () => document.execCommand(command),
        isActive: () => document.queryCommandState(command),
      };
    }
  };
}

export const INLINE_FORMAT_TOOLS = {
  strikethrough: inlineTool({
    title: t('Strikethrough'),
    command: 'strikeThrough',
    tags: ['s', 'strike'],
    icon: 'M6 12h12M15 8c-1-3-7-2-6 1M9 16c1 3 7 2 6-1',
    shortcut: 'CMD+SHIFT+X',
  }),
  superscript: inlineTool({
    title: t('Superscript'),
    command: 'superscript',
    tags: ['sup'],
    icon: 'M6 10l7 8M13 10l-7 8M17 5v5',
  }),
  subscript: inlineTool({
    title: t('Subscript'),
    command: 'subscript',
    tags: ['sub'],
    icon: 'M6 6l7 8M13 6l-7 8M17 14v5',
  }),
};
