import EditorJS, { type EditorConfig } from '@editorjs/editorjs';
import Header from '@editorjs/header';
import InlineCode from '@editorjs/inline-code';
import List from '@editorjs/list';
import Table from '@editorjs/table';
import { blocksOf, type RichTextBlock, richTextOf } from '@contract/rich-text';
import { cleanBlocks } from './clean-blocks';
import { CodeTool } from './code-tool';
import { handleKey, labelParts, pasteBlocks, shieldSelection } from './editor-repairs';
import { imageTool, type UploadImage } from './image-tool';

const TOOLS = {
  header: { class: Header, inlineToolbar: true, config: { levels: [2, 3], defaultLevel: 3 } },
  list: { class: List, inlineToolbar: true },
  code: CodeTool,
  table: { class: Table, inlineToolbar: true },
  inlineCode: InlineCode,
};

type RichText = string | null;

interface SessionOptions {
  label: string;
  prompt: string;
  value: RichText;
  /** The block to put the caret in. */
  caretBlock?: number;
  uploadImage: UploadImage;
  onReady: () => void;
  onChange: (value: RichText) => void;
}

const cleaned = (value: RichText): RichText => richTextOf(cleanBlocks(blocksOf(value)));

/** One Editor.js instance on one starting value. To show another value, open another session. */
export class EditorSession {
  private readonly holder = document.createElement('div');
  private readonly editor: EditorJS;
  /** How the editor itself spells the starting value, which is no change however it differs. */
  private readonly untouched: Promise<RichText>;
  /** Changes that added or removed blocks. The browser's own undo knows only of typing. */
  private readonly undoSteps: { before: RichText; after: RichText }[] = [];
  private shown: RichText;
  private isPaused = false;

  // The editor's own callback comes 400 ms late, by when a drawer may have been saved or closed.
  private readonly observer = new MutationObserver(() => {
    labelParts(this.holder, this.options.label);
    void this.report();
  });

  constructor(
    parent: HTMLElement,
    private readonly options: SessionOptions,
  ) {
    const { holder } = this;
    this.shown = cleaned(options.value);
    // It draws its blocks before it listens to them, and whatever was typed then would be missed.
    holder.hidden = true;
    parent.prepend(holder);

    shieldSelection();
    this.editor = new EditorJS({
      holder,
      data: { blocks: blocksOf(this.shown) },
      tools: {
        ...TOOLS,
        image: imageTool(options.uploadImage),
      } as unknown as EditorConfig['tools'],
      minHeight: 48,
      placeholder: `${options.prompt}. Type / for headings, lists and images.`,
      logLevel: 'ERROR' as EditorConfig['logLevel'],
      onChange: () => void this.report(),
    });
    this.untouched = this.editor.isReady.then(() => this.read());
    void this.untouched.then(() => this.reveal());

    this.observer.observe(holder, { childList: true, characterData: true, subtree: true });
    for (const type of ['input', 'click']) holder.addEventListener(type, () => void this.report());
    holder.addEventListener('paste', (event) => pasteBlocks(this.editor, event), { capture: true });
    holder.addEventListener('keydown', (event) => this.onKeyDown(event), { capture: true });
  }

  shows(value: RichText): boolean {
    return cleaned(value) === this.shown;
  }

  /** Returns the block that the caret was in, if the editor had the focus. */
  close(): number | undefined {
    const hasFocus = this.holder.contains(document.activeElement);
    const caretBlock = hasFocus ? this.editor.blocks.getCurrentBlockIndex() : undefined;
    this.isPaused = true;
    this.observer.disconnect();
    this.holder.remove();
    void this.untouched.then(() => this.editor.destroy());
    return caretBlock;
  }

  private reveal(): void {
    if (this.isPaused) return;
    const { caretBlock, onReady } = this.options;
    this.holder.hidden = false;
    onReady();
    if (caretBlock !== undefined) this.putCaretIn(caretBlock);
  }

  private onKeyDown(event: KeyboardEvent): void {
    handleKey(this.holder, event);
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === 'z';
    const step = this.undoSteps.at(-1);
    if (!isUndo || step?.after !== this.shown) return;
    event.preventDefault();
    this.undoSteps.pop();
    void this.restore(step.before);
  }

  private async restore(value: RichText): Promise<void> {
    const caretBlock = this.editor.blocks.getCurrentBlockIndex();
    this.isPaused = true;
    this.publish(value === (await this.untouched) ? this.options.value : value);
    await this.editor.render({ blocks: blocksOf(value) });
    this.isPaused = !this.holder.isConnected;
    this.putCaretIn(caretBlock);
  }

  private putCaretIn(block: number): void {
    const last = this.editor.blocks.getBlocksCount() - 1;
    this.editor.caret.setToBlock(Math.max(0, Math.min(block, last)), 'end');
  }

  private async read(): Promise<RichText> {
    return richTextOf(cleanBlocks((await this.editor.save()).blocks as RichTextBlock[]));
  }

  private async report(): Promise<void> {
    const untouched = await this.untouched;
    if (this.isPaused) return;
    const text = await this.read();
    const value = text === untouched ? this.options.value : text;
    if (this.isPaused || this.shows(value)) return;

    if (blocksOf(value).length !== blocksOf(this.shown).length) {
      this.undoSteps.push({ before: this.shown, after: cleaned(value) });
    }
    this.publish(value);
  }

  private publish(value: RichText): void {
    this.shown = cleaned(value);
    this.options.onChange(value);
  }
}
