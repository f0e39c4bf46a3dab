import { INVITATION_DAYS } from '@contract/people';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '@/lib/api/types';
import { copyText } from '@/lib/clipboard';
import { Button } from '@/ui/Button';
import { Modal } from '@/ui/Modal';

export type Invited = Schemas['InvitedMember'];

export function InvitationLink({
  invited,
  onClose,
}: {
  invited: Invited;
  onClose: () => void;
}): ReactNode {
  const actions = (
    <>
      <Button onClick={onClose}>Done</Button>
      <Button
        variant="primary"
        icon={Copy}
        data-autofocus
        onClick={() => void copyText(invited.invitation_url, 'The invitation link is copied.')}
      >
        Copy link
      </Button>
    </>
  );
  return (
    <Modal title={`${invited.name} is invited`} actions={actions} onClose={onClose}>
      <p className="muted">
        Send this link to {invited.email}. It works once, for {INVITATION_DAYS} days, and is not
        shown again.
      </p>
      <input
        className="control"
        aria-label="Invitation link"
        readOnly
        value={invited.invitation_url}
        onFocus={(event) => event.target.select()}
      />
    </Modal>
  );
}
