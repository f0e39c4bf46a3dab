import { isOfKind, PASTED_IMAGE_WIDTH } from '@contract/files';

async function scaled(image: File): Promise<File> {
  const bitmap = await createImageBitmap(image);
  if (bitmap.width <= PASTED_IMAGE_WIDTH) return image;

  const height = Math.max(1, Math.round((bitmap.height * PASTED_IMAGE_WIDTH) / bitmap.width));
  const smaller = await createImageBitmap(bitmap, {
    resizeWidth: PASTED_IMAGE_WIDTH,
    resizeHeight: height,
    resizeQuality: 'high',
  });
  const canvas = new OffscreenCanvas(PASTED_IMAGE_WIDTH, height);
  canvas.getContext('2d')?.drawImage(smaller, 0, 0);
  return new File([await canvas.convertToBlob({ type: image.type })], image.name, {
    type: image.type,
  });
}

/** Only a PNG or JPEG that can be read. A canvas would keep one frame of a GIF or WebP. */
export const scaledIfImage = (file: File): Promise<File> =>
  isOfKind(file.type, 'IMAGE') ? scaled(file).catch(() => file) : Promise.resolve(file);

/** Ignores files if there is text too: word processors add a picture of the copied text. */
export function filesPasted({ files, types }: DataTransfer): File[] {
  return types.includes('text/plain') && types.includes('text/html') ? [] : [...files];
}
