import ImageTool from '@editorjs/image';
import type { Attachment } from '@/lib/api/types';
import { acceptOf } from '@/lib/uploads/send-file';

export type UploadImage = (file: File) => Promise<Attachment | undefined>;

/** Takes only files. The stock tool would also fetch any pasted address. */
class UploadedImage extends ImageTool {
  static override get pasteConfig(): { files: { mimeTypes: string[] } } {
    return { files: { mimeTypes: ['image/*'] } };
  }
}

export function imageTool(upload: UploadImage): object {
  const uploadByFile = async (file: File): Promise<object> => {
    const uploaded = await upload(file);
    return uploaded ? { success: 1, file: { url: uploaded.url } } : { success: 0 };
  };
  return {
    class: UploadedImage,
    config: {
      types: acceptOf('IMAGE'),
      uploader: { uploadByFile },
      features: { border: false, background: false, stretch: false, caption: true },
    },
  };
}
