import { lazy, type ReactNode, Suspense } from 'react';
import type { Control } from '@/lib/forms/use-form';
import { FieldError } from '../fields/Field';
import { RichTextView } from './RichTextView';

const RichTextEditor = lazy(() => import('./RichTextEditor'));

interface RichTextFieldProps extends Control<string | null> {
  label: string;
  isReadOnly?: boolean;
}

/** Readers never load the editor, and writers can read while it loads. */
export function RichTextField({ isReadOnly, error, ...editor }: RichTextFieldProps): ReactNode {
  if (isReadOnly) return <RichTextView value={editor.value} />;
  return (
    <div className="rich-text-field">
      <Suspense fallback={editor.value && <RichTextView value={editor.value} />}>
        <RichTextEditor {...editor} />
      </Suspense>
      {error && <FieldError>{error}</FieldError>}
    </div>
  );
}
