import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useUploads } from '@/lib/files/uploads';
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

  // Only a value from elsewhere is shown, and before the next keystroke can report the old one.
  useLayoutEffect(() => {
    const running = session.current;
    if (running?.shows(value)) return;
    if (running?.hasFocus) return running.show(value);

    // Changing its blocks would take the focus from another field, so it starts anew.
    // The timeout survives StrictMode's double run.
    const start = setTimeout(() => {
      if (!parent.current) return;
      setIsReady(false);
      running?.close();
      session.current = new EditorSession(parent.current, {
        label,
        prompt,
        value,
        hasFocus: hasFocus && !running,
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
      {isReady && <EditorLinks editor={parent} />}
      <div tabIndex={-1} data-after-editor />
      <UploadList uploads={uploads} />
    </div>
  );
}
