import { t } from '@contract/message-text';
import { type Phrase } from '@contract/messages';
import { toast } from './toasts';

/** The Clipboard API exists only over HTTPS, and a studio may well run on plain HTTP in its office. */
function copyWithSelection(text: string): boolean {
  const write = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', write);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', write);
  return isCopied;
}

export async function copyText(text: string, message: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyWithSelection(text)) return toast(t('Cannot copy. It is: {text}', { text }), 'error');
  }
  toast(message);
}

export const copyLink = (path: string, noun: Phrase): Promise<void> =>
  copyText(`${location.origin}${path}`, t('Copy {noun} URL successfully!', { noun }));
