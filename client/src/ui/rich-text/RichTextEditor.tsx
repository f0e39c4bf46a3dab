import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useUploads } from '@/lib/files/uploads';
import { UploadList } from '../files/UploadList';
import { EditorSession } from './editor-session';
import { RichTextView } from './RichTextView';
import './RichTextEditor.css';

interface RichTextEditorProps {
  label: string;
  prompt: string;
  hasFocus?: boolean;
  value: string | null;
  onChange: (value: string | null) => void;
}

const LAST_BLOCK = Infinity;

export default function RichTextEditor({
  label,
  prompt,
  hasFocus,
  value,
  onChange,
}: RichTextEditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const session = useRef<EditorSession>(null);
  const [isReady, setIsReady] = useState(false);
  const uploads = useUploads();
  const uploadImage = useEffectEvent((file: File) => {
    uploads.dismissFailures();
    return uploads.send(file, 'IMAGE');
  });
  const report = useEffectEvent((next: string | null) => onChange(next));

  // Only a value from elsewhere restarts the editor. The timeout survives StrictMode's double run.
  useEffect(() => {
    if (session.current?.shows(value)) return;
    const start = setTimeout(() => {
      if (!parent.current) return;
      setIsReady(false);
      const firstCaret = hasFocus ? LAST_BLOCK : undefined;
      session.current = new EditorSession(parent.current, {
        label,
        prompt,
        value,
        caretBlock: session.current ? session.current.close() : firstCaret,
        uploadImage: (file) => uploadImage(file),
        onReady: () => setIsReady(true),
        onChange: (next) => report(next),
      });
    });
    return () => clearTimeout(start);
  }, [label, prompt, hasFocus, value]);

  useEffect(
    () => () => {
      session.current?.close();
      session.current = null;
    },
    [],
  );

  return (
    <div ref={parent} className="rich-text rich-text-editor">
      {!isReady && value && <RichTextView value={value} />}
      <div tabIndex={-1} data-after-editor />
      <UploadList uploads={uploads} />
    </div>
  );
}
