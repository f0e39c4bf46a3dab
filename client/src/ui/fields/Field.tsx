import { createContext, type ReactNode, useContext, useEffect, useId, useRef } from 'react';
import { t } from '@contract/message-text';
import './Field.css';

export interface FieldProps {
  label: string;
  error?: string;
  hint?: ReactNode;
}

export interface ControlAttributes {
  id: string;
  'aria-invalid'?: true;
  'aria-describedby'?: string;
  disabled?: true;
}

export const ReadOnlyContext = createContext(false);

/** A label, a control and its error. Inside `Properties` it lays out as a row. */
export function Field({
  label,
  error,
  hint,
  children,
}: FieldProps & { children: (attributes: ControlAttributes) => ReactNode }): ReactNode {
  const isReadOnly = useContext(ReadOnlyContext);
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({
        id,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': error || hint ? noteId : undefined,
        ...(isReadOnly && { disabled: true }),
      })}
      {error && <FieldError id={noteId}>{error}</FieldError>}
      {!error && hint && (
        <p id={noteId} className="field-note muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function FieldError({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  const note = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    note.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <p ref={note} id={id} className="field-note field-error" role="alert">
      {children}
    </p>
  );
}

/** `isReadOnly` disables every field inside it. */
export function Properties({
  isReadOnly,
  children,
}: {
  isReadOnly?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="properties one-column">
      <ReadOnlyContext value={!!isReadOnly}>{children}</ReadOnlyContext>
    </div>
  );
}

/** A read-only property. */
export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <dl className="field">
      <dt>{label}</dt>
      <dd className="fact">{children || <span className="muted">{t('None')}</span>}</dd>
    </dl>
  );
}

export function FieldGrid({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="field-grid">
      {title && <legend>{title}</legend>}
      {children}
    </fieldset>
  );
}
