import { COMMENT_MESSAGES } from '@contract/comments';
import type { MediaKind } from '@contract/files';
import { LIMITS } from '@contract/limits';
import type { Mentionable } from '@contract/mentions';
import { t, textOf } from '@contract/message-text';
import { ImagePlus, Paperclip, SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, type RefObject, useState } from 'react';
import { flushSync } from 'react-dom';
import TextareaAutosize from 'react-textarea-autosize';
import { isPlainEnter } from '@/lib/dom/keyboard';
import { filesPasted, scaledIfImage } from '@/lib/files/pasted-images';
import type { Keep } from '@/lib/forms/use-kept';
import { useStudio } from '@/lib/studio';
import { STILL_UPLOADING } from '@/lib/uploads/upload-list';
import { useUploads } from '@/lib/uploads/uploads';
import { IconButton } from '@/ui/Button';
import { FieldError } from '@/ui/fields/Field';
import { DropArea, FileButton } from '@/ui/files/FileButton';
import { AttachmentList } from '@/ui/files/Media';
import { UploadList } from '@/ui/files/UploadList';
import { useProject } from '../projects/project-context';
import { type CommentDraft, isEmpty, lengthProblemOf } from './comment-draft';
import { blockAtEndOf, withNextItem } from './comment-typing';
import { stillPicked } from './draft-mentions';
import { MentionWarning } from './MentionWarning';
import { useMentionPicker } from './use-mention-picker';
import '@/ui/Picker.css';

const HINTS = {
  fence: t('Enter adds a line until ``` closes the code. Ctrl+Enter sends.'),
  list: t('Shift+Enter adds an item. Enter sends.'),
};

interface CommentBoxProps {
  /** Separates its uploads from those of other boxes. */
  place: string;
  label: string;
  draft: CommentDraft;
  keep: Keep<CommentDraft>;
  isInternal: boolean;
  failure?: string;
  onSend: () => void;
  /** What Escape does, where it should not close the drawer. */
  onCancel?: () => void;
  box: RefObject<HTMLTextAreaElement | null>;
  above?: ReactNode;
  tools?: ReactNode;
}

/** Text, mentions and attachments, for a new comment or an edit. Nothing typed is lost if a part fails. */
export function CommentBox({
  place,
  label,
  draft,
  keep,
  isInternal,
  failure,
  onSend,
  onCancel,
  box,
  above,
  tools,
}: CommentBoxProps): ReactNode {
  const { project, contributors } = useProject();
  const { me } = useStudio();
  const uploads = useUploads(place);
  const [problem, setProblem] = useState<string>();
  const [caret, setCaret] = useState<number>();
  /** Stays after sending, since Enter may follow the mention at once. */
  const [sent, setSent] = useState<CommentDraft>();
  const change: Keep<CommentDraft> = (next) => {
    setProblem(undefined);
    setSent(undefined);
    keep(next);
  };
  const write = (content: string, picks: Mentionable[] = []): void =>
    change((current) => ({
      ...current,
      content,
      picked: stillPicked({ content, picked: [...current.picked, ...picks] }),
    }));
  const replaceBeforeCaret = (before: string, picks?: Mentionable[]): void => {
    flushSync(() => write(before + draft.content.slice(box.current?.selectionEnd), picks));
    box.current?.setSelectionRange(before.length, before.length);
    setCaret(before.length);
  };

  const readers = [...contributors, ...(isInternal ? [] : project.stakeholders)];
  const mentions = useMentionPicker({
    text: draft.content,
    caret,
    people: readers.filter(({ id }) => id !== me.id),
    onPick: (before, person) => replaceBeforeCaret(before, [person]),
  });
  // Not tied to the focus, or the box would shift under a click on Send.
  const block = blockAtEndOf(draft.content.slice(0, caret));
  const tooLong = lengthProblemOf(draft);

  const attach = (files: File[], kind?: MediaKind): void => {
    if (draft.attachments.length + uploads.underWay + files.length > LIMITS.attachments)
      return setProblem(textOf(COMMENT_MESSAGES.tooManyAttachments));
    setProblem(undefined);
    uploads.dismissFailures();
    for (const file of files) {
      void uploads
        .send(file, kind)
        .then(
          (uploaded) =>
            uploaded &&
            change((current) => ({ ...current, attachments: [...current.attachments, uploaded] })),
        );
    }
    box.current?.focus();
  };

  const send = (): void => {
    if (uploads.underWay > 0) return setProblem(STILL_UPLOADING);
    if (isEmpty(draft)) return setProblem(textOf(COMMENT_MESSAGES.contentRequired));
    if (tooLong) return;
    uploads.dismissFailures();
    setSent(draft);
    onSend();
  };

  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    if (mentions.takeKey(event)) return;
    if (event.key === 'Escape' && !event.nativeEvent.isComposing) onCancel?.();
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    const before = draft.content.slice(0, event.currentTarget.selectionStart);
    const inside = blockAtEndOf(before);
    if (event.shiftKey && inside === 'list') {
      event.preventDefault();
      replaceBeforeCaret(withNextItem(before));
    } else if (isPlainEnter(event) && (inside !== 'fence' || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      send();
    }
  };

  const error = tooLong ?? problem ?? failure;
  return (
    <DropArea className="comment-box one-column framed" onFiles={attach}>
      {mentions.list}
      {above}
      <div className="comment-box-line">
        <TextareaAutosize
          ref={box}
          rows={1}
          aria-label={label}
          placeholder={t('{label}, @ to mention', { label })}
          value={draft.content}
          data-handles-escape={mentions.isOpen || onCancel ? '' : undefined}
          onChange={({ target }) => {
            write(target.value);
            setCaret(target.selectionStart);
          }}
          onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
          onBlur={() => setCaret(undefined)}
          onKeyDown={onKeyDown}
          onPaste={(event) => {
            const files = filesPasted(event.clipboardData);
            if (files.length === 0) return;
            event.preventDefault();
            void Promise.all(files.map(scaledIfImage)).then(attach);
          }}
          {...mentions.attributes}
        />
        <div className="comment-box-tools row">
          {tools}
          <FileButton
            label={t('Attach images')}
            icon={ImagePlus}
            kind="IMAGE"
            isMultiple
            isIconOnly
            onPick={(files) => attach(files, 'IMAGE')}
          />
          <FileButton
            label={t('Attach files')}
            icon={Paperclip}
            isMultiple
            isIconOnly
            onPick={attach}
          />
          <IconButton
            className="comment-send"
            icon={SendHorizontal}
            label={t('Send')}
            onClick={send}
          />
        </div>
      </div>
      <AttachmentList
        files={draft.attachments}
        onRemove={({ url }) =>
          change((current) => ({
            ...current,
            attachments: current.attachments.filter((each) => each.url !== url),
          }))
        }
      />
      <UploadList uploads={uploads} />
      {!mentions.isOpen && (
        <MentionWarning
          draft={draft.content ? draft : (sent ?? draft)}
          readers={[me, ...readers]}
          shutOut={isInternal ? project.stakeholders : []}
        />
      )}
      {block && <p className="typing-hint muted small">{HINTS[block]}</p>}
      {error && <FieldError>{error}</FieldError>}
    </DropArea>
  );
}
