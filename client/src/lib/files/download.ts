import { bodyOf } from '../api/client';

type FileAnswer = Parameters<typeof bodyOf<Blob>>[0];

/** A link cannot carry the token, so the file is fetched first and then handed to the browser. */
export async function saveFile(request: FileAnswer): Promise<void> {
  const file = await bodyOf(request);
  const disposition = (await request).response.headers.get('Content-Disposition');
  saveBlob(file, /filename="([^"]+)"/.exec(disposition ?? '')?.[1] ?? '');
}

export function saveBlob(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href));
}
