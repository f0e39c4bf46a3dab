import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { HistoryButton } from '@/features/history/HistoryButton';
import type { Release } from '@/lib/api/types';
import { useGlowClass } from '@/lib/live/glow';
import { ReleaseProgress, TargetDate } from './release-labels';
import { ReleaseMenu, ReleaseStatusPicker } from './ReleaseControls';
import { ReleaseDecision } from './ReleaseDecision';
import { ReleaseItems } from './ReleaseItems';
import '@/ui/Lanes.css';
import '@/ui/WorkRow.css';
import './Releases.css';

/** A release with its items, which are read only while it is unfolded. */
export function ReleaseSection({
  release,
  startsFolded,
}: {
  release: Release;
  startsFolded?: boolean;
}): ReactNode {
  const [isOpen, setIsOpen] = useState(!startsFolded);
  return (
    <section className="list-section release" aria-label={release.name}>
      <div className={useGlowClass(release.id, 'release-heading row row-wrap')}>
        <h2>
          <button
            type="button"
            className="row"
            aria-expanded={isOpen}
            onClick={() => setIsOpen(!isOpen)}
          >
            <ChevronRight className="fold-mark muted" aria-hidden />
            <span className="truncate">{release.name}</span>
          </button>
        </h2>
        <span className="release-facts row">
          <ReleaseStatusPicker release={release} />
          <TargetDate release={release} />
          <ReleaseProgress release={release} />
        </span>
        <span className="row">
          <HistoryButton kind="release" record={release} />
          <ReleaseMenu release={release} />
        </span>
      </div>
      {isOpen && (
        <>
          <ReleaseDecision release={release} />
          <ReleaseItems release={release} />
        </>
      )}
    </section>
  );
}
