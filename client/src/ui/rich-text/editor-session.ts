import { blocksOf, type RichTextBlock, richTextOf } from '@contract/rich-text';
import Code from '@editorjs/code';
import EditorJS, { type EditorConfig } from '@editorjs/editorjs';
import Header from '@editorjs/header';
import List from '@editorjs/list';
import Table from '@editorjs/table';
import { cleanBlocks } from './clean-blocks';

const TOOLS = {
  header: { class: Header, config: { levels: [2, 3], defaultLevel: 3 } },
  list: { class: List, inlineToolbar: true },
  code: Code,
  table: { class: Table, inlineToolbar: true },
} as unknown as EditorConfig['tools'];

interface SessionOptions {
  label: string;
  value: string | null;
  onChange: (value: string | null) => void;
}

const cleanedText = (blocks: RichTextBlock[]): string | null => richTextOf(cleanBlocks(blocks));

/** One Editor.js instance on one starting value. To show another value, open another session. */
export class EditorSession {
  private readonly holder = document.createElement('div');
  private readonly editor: EditorJS;
  private readonly labeller = new MutationObserver(() => this.labelBlocks());
  /** How the editor itself spells the starting value, which is no change however it differs. */
  private readonly untouched: Promise<string | null>;
  private shown: string | null;
  private isClosed = false;

  constructor(
    parent: HTMLElement,
    private readonly options: SessionOptions,
  ) {
    const blocks = cleanBlocks(blocksOf(options.value));
    this.shown = richTextOf(blocks);
    parent.append(this.holder);
    this.labeller.observe(this.holder, { childList: true, subtree: true });

    this.editor = new EditorJS({
      holder: this.holder,
      data: { blocks },
      tools: TOOLS,
      minHeight: 48,
      placeholder: 'Add a description. Type / for headings, lists and more.',
      logLevel: 'ERROR' as EditorConfig['logLevel'],
      onChange: () => void this.report(),
    });
    this.untouched = this.editor.isReady.then(() => this.read());
    // The editor's own callback comes 400 ms late, by when a drawer may have been saved or closed.
    for (const type of ['input', 'keyup', 'click'])
      this.holder.addEventListener(type, () => void this.report());
  }

  shows(value: string | null): boolean {
    return cleanedText(blocksOf(value)) === this.shown;
  }

  close(): void {
    this.isClosed = true;
    this.labeller.disconnect();
    this.holder.remove();
    void this.untouched.then(() => this.editor.destroy());
  }

  private async read(): Promise<string | null> {
    return cleanedText((await this.editor.save()).blocks as RichTextBlock[]);
  }

  private async report(): Promise<void> {
    const untouched = await this.untouched;
    if (this.isClosed) return;
    const text = await this.read();
    const value = text === untouched ? this.options.value : text;
    if (this.isClosed || this.shows(value)) return;
    this.shown = cleanedText(blocksOf(value));
    this.options.onChange(value);
  }

  private labelBlocks(): void {
    for (const block of this.holder.querySelectorAll('[contenteditable="true"], textarea')) {
      if (block instanceof HTMLDivElement) block.setAttribute('role', 'textbox');
      if (!(block instanceof HTMLHeadingElement))
        block.setAttribute('aria-label', this.options.label);
    }
  }
}
