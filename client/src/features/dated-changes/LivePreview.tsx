import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { Notice, Skeleton } from '@/ui/States';
import { ChangeEffects } from './ChangeEffects';
import type { PreviewState } from './use-preview';

export function LivePreview({
  from: { data, isLoading, failure },
  isOfOneMember,
}: {
  from: PreviewState;
  isOfOneMember?: boolean;
}): ReactNode {
  if (failure)
    return (
      <Notice>
        {failure.message}{' '}
        <button type="button" className="text-link" onClick={failure.retry}>
          {t('Retry')}
        </button>
      </Notice>
    );
  if (!data) return isLoading && <Skeleton rows={2} />;
  return (
    <div className="previewed stack" aria-busy={isLoading}>
      <ChangeEffects preview={data} isOfOneMember={isOfOneMember} />
    </div>
  );
}
