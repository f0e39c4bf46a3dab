import { useAtomValue } from 'jotai';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { dismissToast, toastsAtom, undoToast } from '@/lib/toasts';
import { IconButton } from './Button';
import './Toasts.css';

export function Toasts(): ReactNode {
  const toasts = useAtomValue(toastsAtom);
  const undo = (id: number): void => toasts.filter((each) => each.id === id).forEach(undoToast);
  return (
    <div className="toasts" aria-live="polite">
      {toasts.map(({ id, tone, message, link, undo: canUndo }) => (
        <div key={id} className="toast framed">
          {tone === 'error' ? (
            <CircleAlert data-tone="danger" aria-hidden />
          ) : (
            <CircleCheck data-tone="success" aria-hidden />
          )}
          <span>{message}</span>
          {link && (
            <Link
              href={link.href}
              className="toast-link quiet-link"
              onClick={() => dismissToast(id)}
            >
              {link.label}
            </Link>
          )}
          {canUndo && (
            <button
              type="button"
              className="toast-link quiet-link"
              title="Ctrl+Z"
              onClick={() => undo(id)}
            >
              {t('Undo')}
            </button>
          )}
          <IconButton icon={X} label={t('Dismiss')} onClick={() => dismissToast(id)} />
        </div>
      ))}
    </div>
  );
}
