import type { MediaKind } from '@contract/files';
import { useEffect, useRef } from 'react';
import type { Attachment } from '../api/types';
import type { Control } from '../forms/use-form';
import { toast } from '../toasts';
import { type Uploads, useUploads } from '../uploads/uploads';

interface FileListOptions<Item> extends Control<Item[]> {
  most: number;
  tooManyMessage: string;
  itemOf: (uploaded: Attachment) => Item;
}

interface FileListControl {
  uploads: Uploads;
  add: (files: File[], kind?: MediaKind) => void;
}

/** Uploads files into a form field that holds a list of them. */
export function useFileList<Item>({
  value,
  onChange,
  most,
  tooManyMessage,
  itemOf,
}: FileListOptions<Item>): FileListControl {
  const uploads = useUploads();
  // Two uploads can end between renders.
  const latest = useRef(value);
  useEffect(() => void (latest.current = value));

  const append = (uploaded: Attachment | undefined): void => {
    if (!uploaded) return;
    latest.current = [...latest.current, itemOf(uploaded)];
    onChange(latest.current);
  };

  const add = (files: File[], kind?: MediaKind): void => {
    if (value.length + uploads.underWay + files.length > most)
      return toast(tooManyMessage, 'error');
    uploads.dismissFailures();
    for (const file of files) void uploads.send(file, kind).then(append);
  };

  return { uploads, add };
}
