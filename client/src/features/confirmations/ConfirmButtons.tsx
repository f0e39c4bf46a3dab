import { type MouseEvent, type ReactNode, useState } from 'react';
import { dataOf } from '@/lib/api/client';
import { useApi } from '@/lib/live/hooks';
import { toast, toastError } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import type { UnconfirmedShare } from './queries';
import { asSeen } from './share-words';
import './Confirmations.css';

const OUTCOMES = { confirm: 'confirmed', decline: 'declined' };

export function ConfirmButtons({ share }: { share: UnconfirmedShare }): ReactNode {
  const api = useApi();
  const [isSending, setIsSending] = useState(false);
  const subject = `${share.member.name}'s share of ${share.prefix_code}`;

  const send = (action: keyof typeof OUTCOMES) => (click: MouseEvent) => {
    // The second half of a double click would land on the share that takes this one's place.
    if (isSending || click.detail > 1) return;
    setIsSending(true);
    dataOf(api.POST(`/v1/unconfirmed-hours/${action}`, { body: { items: [asSeen(share)] } }))
      .then(() => toast(`${subject} is ${OUTCOMES[action]}.`), toastError)
      .finally(() => setIsSending(false));
  };

  return (
    <div className="confirm-buttons row">
      {(!share.is_declined || share.postponed_deadline) && (
        <Button variant="ghost" aria-label={`Decline ${subject}`} onClick={send('decline')}>
          Decline
        </Button>
      )}
      <Button aria-label={`Confirm ${subject}`} onClick={send('confirm')}>
        Confirm
      </Button>
    </div>
  );
}
