import EditorJS, { type EditorConfig } from '@editorjs/editorjs';
import Header from '@editorjs/header';
import InlineCode from '@editorjs/inline-code';
import List from '@editorjs/list';
import Table from '@editorjs/table';
import { blocksOf, type RichTextBlock, richTextOf } from '@contract/rich-text';
import { dropCaretHolder } from './caret';
import { cleanBlocks } from './clean-blocks';
import { CodeTool } from './code-tool';
import { handleKey, labelParts, shieldSelection } from './editor-repairs';
import { imageTool, type UploadImage } from './image-tool';
import { paste } from './paste/paste';
import { patchBlocks, type ShownBlock } from './patch-blocks';
import { INLINE_FORMAT_TOOLS, QuoteTool } from './text-tools';
import { applyTypedMarkdown, openFence } from './typed-markdown';
import { UndoHistory } from './undo-history';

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

/** What the editor was given, and how it spells that. Its own spelling is no change, however it differs. */
interface Given<Value> {
  value: Value;
  spelling?: RichText;
}

function asGiven<Value>(given: Given<Value> | undefined, spelling: RichText, edited: Value): Value {
  if (given && given.spelling === undefined) given.spelling = spelling;
  return given && given.spelling === spelling ? given.value : edited;
}

const cleaned = (value: RichText): RichText => richTextOf(cleanBlocks(blocksOf(value)));

/** One Editor.js instance. It reports each change at once, and never one that nobody made. */
export class EditorSession {
  readonly holder = document.createElement('div');
  private readonly editor: EditorJS;
  /** By the editor's id. A block that looked edited would overlap with a colleague's edit of it. */
  private readonly givenBlocks = new Map<string, Given<RichTextBlock>>();
  private given: Given<RichText>;
  private shown: RichText;
  private history = new UndoHistory<RichText>();
  /** Reading the editor is asynchronous, so its steps wait for each other. */
  private lastStep: Promise<unknown>;
  private pastesLiterally = false;

  // The editor's own callback comes 400 ms late, by when a drawer may have been saved or closed.
  private readonly observer = new MutationObserver(() => {
    labelParts(this.holder, this.options.label);
    this.enqueue(() => this.report());
  });
  private isTyping = false;

  constructor(
    parent: HTMLElement,
    private readonly options: SessionOptions,
  ) {
    const { holder } = this;
    this.shown = options.value;
    this.given = { value: options.value };
    const blocks = blocksOf(options.value).flatMap((value, index) => {
      const id = `given-${index}`;
      this.givenBlocks.set(id, { value });
      return cleanBlocks([value]).map((block) => ({ id, ...block }));
    });
    // It draws its blocks before it listens to them, and whatever was typed then would be missed.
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
      placeholder: `${options.prompt}. Type Markdown, or / for tables and images.`,
      logLevel: 'ERROR' as EditorConfig['logLevel'],
      onChange: () => this.enqueue(() => this.report()),
    });
    this.lastStep = this.editor.isReady;
    this.enqueue(() => this.reveal());
    this.listen();
  }

  get hasFocus(): boolean {
    return this.holder.contains(document.activeElement);
  }

  shows(value: RichText): boolean {
    return value === this.shown || cleaned(value) === cleaned(this.shown);
  }

  /** For a value from elsewhere. Undo does not reach past it, as that would drop a colleague's edit. */
  show(value: RichText): void {
    this.shown = value;
    this.history = new UndoHistory();
    this.enqueue(async () => {
      const focused = document.activeElement;
      const { anchorNode, anchorOffset } = window.getSelection() ?? {};
      const putCaretAtChange = await this.replaceWith(value);
      if (!(focused instanceof HTMLElement && focused.isConnected)) return putCaretAtChange();
      focused.focus();
      if (focused.isContentEditable)
        window.getSelection()?.collapse(anchorNode ?? null, anchorOffset);
    });
  }

  close(): void {
    this.observer.disconnect();
    this.holder.remove();
    void this.lastStep.then(() => this.editor.destroy());
  }

  private enqueue(step: () => Promise<void>): void {
    this.lastStep = this.lastStep
      .then(() => (this.holder.isConnected ? step() : undefined))
      .catch(reportError);
  }

  private listen(): void {
    const { holder } = this;
    const first = { capture: true };
    this.observer.observe(holder, { childList: true, characterData: true, subtree: true });
    holder.addEventListener('click', () => this.enqueue(() => this.report()));
    holder.addEventListener('keydown', (event) => this.onKeyDown(event), first);
    holder.addEventListener('beforeinput', (event) => this.onBeforeInput(event), first);
    holder.addEventListener('input', (event) => this.onInput(event as InputEvent));
    holder.addEventListener(
      'paste',
      (event) => paste(this.editor, event, this.pastesLiterally),
      first,
    );
  }

  private async reveal(): Promise<void> {
    await this.read();
    this.holder.hidden = false;
    this.options.onReady();
    if (this.options.hasFocus) this.editor.caret.setToLastBlock('end');
  }

  private onKeyDown(event: KeyboardEvent): void {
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

  private onBeforeInput(event: InputEvent): void {
    const { inputType } = event;
    this.isTyping = /^(?:insert(?:Composition)?Text|deleteContent)/.test(inputType);
    if (inputType === 'deleteContentBackward') dropCaretHolder(true);
    if (inputType.startsWith('history'))
      this.travel(event, inputType === 'historyUndo' ? 'undo' : 'redo');
  }

  private onInput({ inputType, isComposing }: InputEvent): void {
    this.enqueue(async () => {
      await this.report();
      if (inputType !== 'insertText' || isComposing) return;
      dropCaretHolder(false);
      // Reported apart, so that one undo gives back the marks as they were typed.
      if (applyTypedMarkdown(this.editor, this.holder)) await this.report();
    });
  }

  private travel(event: Event, direction: 'undo' | 'redo'): void {
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    this.enqueue(async () => {
      const step = this.history.step(direction, this.shown);
      if (!step) return;
      (await this.replaceWith(step.value))();
      this.publish(step.value);
    });
  }

  /** Returns what puts the caret at the change. */
  private async replaceWith(value: RichText): Promise<() => void> {
    const patch = patchBlocks(this.editor, await this.readBlocks(), blocksOf(value));
    for (const { id, block } of patch.added) this.givenBlocks.set(id, { value: block });
    this.given = { value };
    await this.read();
    return patch.putCaretAtChange;
  }

  private async readBlocks(): Promise<ShownBlock[]> {
    const { blocks } = await this.editor.save();
    return blocks.flatMap(({ id = '', ...saved }) =>
      cleanBlocks([saved as RichTextBlock]).map((block) => ({
        id,
        block: asGiven(this.givenBlocks.get(id), richTextOf([block]), block),
      })),
    );
  }

  private async read(): Promise<RichText> {
    const text = richTextOf((await this.readBlocks()).map(({ block }) => block));
    return asGiven(this.given, text, text);
  }

  private async report(): Promise<void> {
    const [before, { isTyping }] = [this.shown, this];
    const value = await this.read();
    if (before !== this.shown || value === before || !this.holder.isConnected) return;
    this.isTyping = false;
    this.history.record(before, isTyping);
    this.publish(value);
  }

  private publish(value: RichText): void {
    this.shown = value;
    this.options.onChange(value);
  }
}
