import { atom, getDefaultStore } from 'jotai';
import { t } from '@contract/message-text';

export interface Upload {
  id: string;
  /** The field or composer that it is for. */
  place: string;
  name: string;
  progress: number;
  error?: string;
  /** The open form cannot be saved without it. */
  holdsForm: boolean;
  cancel: () => void;
  /** Offered where the connection or the server failed, and the file was not refused. */
  retry?: () => void;
}

export const uploadsAtom = atom<Upload[]>([]);
const store = getDefaultStore();

export const isUnderWay = (upload: Upload): boolean => !upload.error;

export const isFormUploading = (): boolean =>
  store.get(uploadsAtom).some((upload) => upload.holdsForm && isUnderWay(upload));
export const isAnythingUploading = (): boolean => store.get(uploadsAtom).some(isUnderWay);

export const STILL_UPLOADING = t('Wait until the upload has finished');
