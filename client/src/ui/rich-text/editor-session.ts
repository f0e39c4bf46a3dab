import EditorJS, { type EditorConfig } from '@editorjs/editorjs';
import Header from '@editorjs/header';
import InlineCode from '@editorjs/inline-code';
import List from '@editorjs/list';
import Table from '@editorjs/table';
import { t } from '@contract/message-text';
import { blocksOf, richTextOf } from '@contract/rich-text';
import { BlockReader } from './block-reader';
import { removeCaretPlaceholder } from './blocks/caret';
import { cleanBlocks } from './blocks/clean-blocks';
import { CodeTool } from './code-tool';
import {
  catchUpOnIdleWork,
  filterMenu,
  handleKey,
  labelParts,
  shieldSelection,
} from './editor-repairs';
import { imageTool, type UploadImage } from './image-tool';
import { paste } from './paste/paste';
import {
  keepCaret,
  patchBlocks,
  putCaretAtChange,
  removeBlankParagraphs,
  type Replacement,
} from './patch-blocks';
import { INLINE_FORMAT_TOOLS, QuoteTool } from './text-tools';
import { applyTypedMarkdown, openFence } from './typed-markdown';
import { UndoHistory } from './undo-history';
import { EDITOR_TEXTS } from './editor-texts';

const TOOLS = {
  header: { class: Header, inlineToolbar: true, config: { levels: [1, 2, 3], defaultLevel: 3 } },
  list: { class: List, inlineToolbar: true },
  quote: { class: QuoteTool, inlineToolbar: true },
  code: CodeTool,
  table: { class: Table, inlineToolbar: true },
  inlineCode: InlineCode,
  ...INLINE_FORMAT_TOOLS,
};

type RichText = string | null;

interface SessionOptions {
  label: string;
  prompt: string;
  value: RichText;
  /** Puts the caret at the end. */
  hasFocus?: boolean;
  uploadImage: UploadImage;
  onReady: () => void;
  onChange: (value: RichText) => void;
}

const cleaned = (value: RichText): RichText => richTextOf(cleanBlocks(blocksOf(value)));

/** One Editor.js instance. It reports each user edit at once, and nothing else. */
export class EditorSession {
  private readonly holder = document.createElement('div');
  private readonly editor: EditorJS;
  private readonly reader = new BlockReader();
  private shown: RichText;
  /** It differs from `shown` if the editor has no place for a block, such as an empty one. */
  private lastRead?: RichText;
  private history = new UndoHistory<RichText>();
  /** Reading the editor is asynchronous, so its steps wait for each other. */
  private lastStep: Promise<unknown>;
  private isReportWaiting = false;
  private pastesLiterally = false;
  private isTyping = false;

  // The editor's own callback comes 400 ms late, by when a drawer may have been saved or closed.
  private readonly observer = new MutationObserver((changes) => {
    if (changes.some(({ type }) => type === 'childList'))
      labelParts(this.holder, this.options.label);
    this.reportSoon();
  });

  constructor(
    parent: HTMLElement,
    private readonly options: SessionOptions,
  ) {
    const { holder } = this;
    this.shown = options.value;
    const blocks = blocksOf(options.value).flatMap((block, index) => {
      const id = `given-${index}`;
      this.reader.give({ id, block });
      return cleanBlocks([block]).map((safe) => ({ id, ...safe }));
    });
    // It renders its blocks before it listens to them, and whatever was typed then would be missed.
    holder.hidden = true;
    parent.prepend(holder);

    shieldSelection();
    this.editor = new EditorJS({
      holder,
      data: { blocks },
      tools: {
        ...TOOLS,
        image: imageTool(options.uploadImage),
      } as unknown as EditorConfig['tools'],
      minHeight: 48,
      placeholder: t('{prompt}. Type Markdown, or / for tables and images.', {
        prompt: options.prompt,
      }),
      i18n: { messages: EDITOR_TEXTS },
      logLevel: 'ERROR' as EditorConfig['logLevel'],
      onChange: () => this.reportSoon(),
    });
    this.lastStep = this.editor.isReady;
    this.enqueue(() => this.reveal());
    this.listen();
  }

  shows(value: RichText): boolean {
    return value === this.shown || cleaned(value) === cleaned(this.shown);
  }

  /** Shows an external value. It clears the undo history, since undoing would drop a colleague's edit. */
  show(value: RichText): void {
    this.shown = value;
    this.history = new UndoHistory();
    this.enqueue(async () => {
      const putCaretBack = keepCaret(this.editor, this.holder);
      putCaretBack(await this.replaceWith(value, document.activeElement));
    });
  }

  close(): void {
    this.observer.disconnect();
    this.holder.remove();
    void this.lastStep.then(() => this.editor.destroy());
  }

  private enqueue(step: () => Promise<void> | void): void {
    this.lastStep = this.lastStep
      .then(() => (this.holder.isConnected ? step() : undefined))
      .catch(reportError);
  }

  private listen(): void {
    const { holder } = this;
    const first = { capture: true };
    this.observer.observe(holder, { childList: true, characterData: true, subtree: true });
    holder.addEventListener('click', () => this.reportSoon());
    holder.addEventListener('keydown', (event) => this.onKeyDown(event), first);
    holder.addEventListener('beforeinput', (event) => this.onBeforeInput(event), first);
    holder.addEventListener('input', (event) => this.onInput(event as InputEvent));
    holder.addEventListener('input', filterMenu);
    holder.addEventListener('paste', (event) => this.onPaste(event), first);
  }

  private async reveal(): Promise<void> {
    this.lastRead = await this.read();
    this.holder.hidden = false;
    this.options.onReady();
    if (this.options.hasFocus) this.editor.caret.setToLastBlock('end');
  }

  private onKeyDown(event: KeyboardEvent): void {
    catchUpOnIdleWork();
    handleKey(this.holder, event);
    const key = event.key.toLowerCase();
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    this.pastesLiterally = isCommand && event.shiftKey && key === 'v';
    if (isCommand && (key === 'z' || (key === 'y' && event.ctrlKey)))
      this.travel(event, key === 'z' && !event.shiftKey ? 'undo' : 'redo');
    if ((key === 'enter' || key === ' ') && openFence(this.editor, this.holder)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  private onPaste(event: ClipboardEvent): void {
    paste(this.editor, event, this.pastesLiterally);
    this.pastesLiterally = false;
  }

  private onBeforeInput(event: InputEvent): void {
    const { inputType } = event;
    this.isTyping = /^(?:insert(?:Composition)?Text|deleteContent)/.test(inputType);
    if (inputType === 'deleteContentBackward') removeCaretPlaceholder(true);
    if (inputType.startsWith('history'))
      this.travel(event, inputType === 'historyUndo' ? 'undo' : 'redo');
  }

  private onInput({ inputType, isComposing }: InputEvent): void {
    this.reportSoon();
    if (inputType !== 'insertText' || isComposing) return;
    // After the report, so that one undo gives back the marks as they were typed.
    this.enqueue(() => {
      removeCaretPlaceholder(false);
      applyTypedMarkdown(this.editor, this.holder);
    });
  }

  private travel(event: Event, direction: 'undo' | 'redo'): void {
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    this.enqueue(async () => {
      const step = this.history.step(direction, this.shown);
      if (!step) return;
      putCaretAtChange(this.editor, await this.replaceWith(step.value, null));
      this.publish(step.value);
    });
  }

  private async replaceWith(value: RichText, spared: Element | null): Promise<Replacement[]> {
    const replacements = patchBlocks(
      this.editor,
      await this.reader.read(this.editor),
      blocksOf(value),
    );
    removeBlankParagraphs(this.editor, spared);
    for (const block of replacements.flatMap(({ added }) => added)) this.reader.give(block);
    this.lastRead = await this.read();
    return replacements;
  }

  private async read(): Promise<RichText> {
    return richTextOf((await this.reader.read(this.editor)).map(({ block }) => block));
  }

  private reportSoon(): void {
    if (this.isReportWaiting) return;
    this.isReportWaiting = true;
    this.enqueue(() => this.report());
  }

  private async report(): Promise<void> {
    this.isReportWaiting = false;
    const [before, { isTyping }] = [this.shown, this];
    const value = await this.read();
    if (before !== this.shown || value === this.lastRead || !this.holder.isConnected) return;
    this.lastRead = value;
    this.isTyping = false;
    this.history.record(before, isTyping);
    this.publish(value);
  }

  private publish(value: RichText): void {
    this.shown = value;
    this.options.onChange(value);
  }
}
