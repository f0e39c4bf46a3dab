import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useRef } from 'react';
import { FILE_MESSAGES, type MediaKind } from '@contract/files';
import { textOf } from '@contract/message-text';
import { toast } from '@/lib/toasts';
import { acceptOf } from '@/lib/uploads/send-file';
import { Button, IconButton } from '../Button';

interface FileButtonProps {
  label: string;
  icon: LucideIcon;
  kind?: MediaKind;
  accept?: string;
  isMultiple?: boolean;
  isIconOnly?: boolean;
  onPick: (files: File[]) => void;
}

export function FileButton({
  label,
  icon,
  kind,
  accept = acceptOf(kind),
  isMultiple,
  isIconOnly,
  onPick,
}: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const browse = (): void => input.current?.click();
  return (
    <>
      {isIconOnly ? (
        <IconButton icon={icon} label={label} onClick={browse} />
      ) : (
        <Button icon={icon} onClick={browse}>
          {label}
        </Button>
      )}
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={isMultiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // So that the same file can be picked again after a failure.
          target.value = '';
          if (files.length > 0) onPick(files);
          else toast(textOf(FILE_MESSAGES.none), 'error');
        }}
      />
    </>
  );
}

/** A box that takes the files dropped on it. Without `onFiles`, it is only a box. */
export function DropArea({
  onFiles,
  ...box
}: ComponentProps<'div'> & { onFiles?: (files: File[]) => void }): ReactNode {
  return (
    <div
      {...box}
      onDragOver={(event) =>
        onFiles && event.dataTransfer.types.includes('Files') && event.preventDefault()
      }
      onDrop={(event) => {
        if (!onFiles || event.dataTransfer.files.length === 0) return;
        event.preventDefault();
        onFiles([...event.dataTransfer.files]);
      }}
    />
  );
}
