import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useUploads } from '@/lib/uploads/uploads';
import { UploadList } from '../files/UploadList';
import { EditorLinks } from './EditorLinks';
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
    return uploads.send(file, 'ANY_IMAGE');
  });
  const report = useEffectEvent((next: string | null) => onChange(next));

  const start = useEffectEvent((within: HTMLElement) => {
    session.current = new EditorSession(within, {
      label,
      prompt,
      value,
      hasFocus,
      uploadImage: (file) => uploadImage(file),
      onReady: () => setIsReady(true),
      onChange: (next) => report(next),
    });
  });

  // The timeout survives StrictMode's double run.
  useEffect(() => {
    const timer = setTimeout(() => parent.current && start(parent.current));
    return () => {
      clearTimeout(timer);
      session.current?.close();
      session.current = null;
    };
  }, []);

  // Before the next keystroke can report the old value.
  useLayoutEffect(() => {
    if (session.current?.shows(value) === false) session.current.show(value);
  }, [value]);

  return (
    <div ref={parent} className="rich-text rich-text-editor">
      {!isReady && value && <RichTextView value={value} />}
      {isReady && <EditorLinks editor={parent} />}
      <div tabIndex={-1} data-after-editor />
      <UploadList uploads={uploads} />
    </div>
  );
}
