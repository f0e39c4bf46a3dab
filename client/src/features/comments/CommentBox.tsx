import { COMMENT_MESSAGES } from '@contract/comments';
import type { MediaKind } from '@contract/files';
import { LIMITS } from '@contract/limits';
import { isClient } from '@contract/people';
import { BellOff, ImagePlus, Paperclip, SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, type RefObject, useState } from 'react';
import TextareaAutosize from 'react-textarea-autosize';
import { filesPasted, scaledIfImage } from '@/lib/files/pasted-images';
import { STILL_UPLOADING, useUploads } from '@/lib/files/uploads';
import type { Keep } from '@/lib/forms/use-kept';
import { isPlainEnter } from '@/lib/keyboard';
import { useStudio } from '@/lib/studio';
import { IconButton } from '@/ui/Button';
import { FieldError } from '@/ui/fields/Field';
import { DropArea, FileButton } from '@/ui/files/FileButton';
import { AttachmentList } from '@/ui/files/Media';
import { UploadList } from '@/ui/files/UploadList';
import { useProject } from '../projects/project-context';
import { type CommentDraft, isEmpty } from './comment-draft';
import { unreachedIn } from './unreached-mentions';
import { useMentionPicker } from './use-mention-picker';
import '@/ui/fields/Picker.css';

interface CommentBoxProps {
  /** Tells its uploads from those of other boxes. */
  place: string;
  label: string;
  draft: CommentDraft;
  keep: Keep<CommentDraft>;
  isInternal: boolean;
  /** Why the last try failed. */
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
  const { project, workers } = useProject();
  const { me } = useStudio();
  const uploads = useUploads(place);
  const [problem, setProblem] = useState<string>();
  /** Stays after sending, since Enter may follow the mention at once. */
  const [sentContent, setSentContent] = useState('');
  const change: Keep<CommentDraft> = (next) => {
    setProblem(undefined);
    setSentContent('');
    keep(next);
  };

  const readers = [...workers, ...(isInternal ? [] : project.stakeholders)];
  // A Client knows no addresses, so cannot tell an outsider's.
  const unreached = isClient(me)
    ? []
    : unreachedIn(
        draft.content || sentContent,
        [me, ...readers],
        isInternal ? project.stakeholders : [],
      );

  const mentions = useMentionPicker({
    box,
    text: draft.content,
    people: readers.filter(({ id }) => id !== me.id),
    onPick: (content, person) =>
      change((current) => ({ ...current, content, picked: [...current.picked, person] })),
  });

  const attach = (files: File[], kind?: MediaKind): void => {
    if (draft.attachments.length + uploads.underWay + files.length > LIMITS.attachments)
      return setProblem(COMMENT_MESSAGES.tooManyAttachments);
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
    if (isEmpty(draft)) return setProblem(COMMENT_MESSAGES.contentRequired);
    if ([...draft.content].length > LIMITS.comment)
      return setProblem(`A comment must be at most ${LIMITS.comment} characters`);
    uploads.dismissFailures();
    setSentContent(draft.content);
    onSend();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (mentions.takeKey(event)) return;
    if (event.key === 'Escape' && !event.nativeEvent.isComposing) onCancel?.();
    if (!isPlainEnter(event)) return;
    event.preventDefault();
    send();
  };

  const error = problem ?? failure;
  return (
    <DropArea className="comment-box" onFiles={attach}>
      {mentions.list}
      {above}
      <div className="comment-box-line">
        <TextareaAutosize
          ref={box}
          rows={1}
          aria-label={label}
          placeholder={`${label}, @ to mention`}
          value={draft.content}
          data-handles-escape={mentions.isOpen || onCancel ? '' : undefined}
          onChange={({ target: { value: content } }) =>
            change((current) => ({ ...current, content }))
          }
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
            label="Attach images"
            icon={ImagePlus}
            kind="IMAGE"
            isMultiple
            isIconOnly
            onPick={(files) => attach(files, 'IMAGE')}
          />
          <FileButton label="Attach files" icon={Paperclip} isMultiple isIconOnly onPick={attach} />
          <IconButton className="comment-send" icon={SendHorizontal} label="Send" onClick={send} />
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
      {unreached.length > 0 && !mentions.isOpen && (
        <p className="mention-warning row small" role="status">
          <BellOff aria-hidden />
          <span>
            Not notified: {unreached.join(', ')}. A mention reaches only the project's people who
            can read the comment.
          </span>
        </p>
      )}
      {error && <FieldError>{error}</FieldError>}
    </DropArea>
  );
}
