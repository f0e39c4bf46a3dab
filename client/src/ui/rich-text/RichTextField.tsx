import { type ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Control } from '@/lib/forms/use-form';
import { lazyAndPreloaded } from '@/lib/lazy';
import { Boundary } from '../Boundary';
import { FieldError } from '../fields/Field';
import { Notice } from '../States';
import { RichTextView } from './RichTextView';

const RichTextEditor = lazyAndPreloaded(() => import('./RichTextEditor'));

interface RichTextFieldProps extends Control<string | null> {
  label: string;
  /** What an empty editor asks for. */
  prompt?: string;
  hasFocus?: boolean;
  isReadOnly?: boolean;
}

/** The text can be read while the editor loads, and if it fails to. */
export function RichTextField({
  isReadOnly,
  error,
  prompt = t('Add a description'),
  ...editor
}: RichTextFieldProps): ReactNode {
  const view = <RichTextView value={editor.value} />;
  if (isReadOnly) return view;

  const withoutEditor = (): ReactNode => (
    <div className="stack">
      {view}
      <Notice tone="warning">
        {t('The editor could not be loaded. Reload the page to edit this.')}
      </Notice>
    </div>
  );
  return (
    <div className="rich-text-field" data-prompt={editor.value ? undefined : prompt}>
      <Boundary fallback={withoutEditor}>
        <RichTextEditor fallback={editor.value && view} prompt={prompt} {...editor} />
      </Boundary>
      {error && <FieldError>{error}</FieldError>}
    </div>
  );
}
