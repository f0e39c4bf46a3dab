import { isClient } from '@contract/people';
import { Menu as MenuIcon, PanelLeftClose, PanelLeftOpen, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { NotificationBell } from '@/features/notifications/Bell';
import { Slot } from '@/lib/registry/Slot';
import { readStored, writeStored } from '@/lib/storage';
import { useStudio } from '@/lib/studio';
import { IconButton } from '@/ui/Button';
import { Logo } from '@/ui/Logo';
import { Overlay } from '@/ui/Overlay';
import { HeaderTools } from '@/ui/Page';
import { AccountMenu } from './AccountMenu';
import { Commands, SearchButton } from './Commands';
import { MaintenanceBanner } from './Maintenance';
import { Navigation } from './Navigation';
import { QuickCreate, QuickCreateButton } from './QuickCreate';
import './Shell.css';

const SIDEBAR_KEY = 'sidebar';
const TOOLS = (
  <>
    <Slot name="header-tools" />
    <SearchButton />
    <NotificationBell />
  </>
);

function Brand(): ReactNode {
  const { name } = useStudio().settings;
  return (
    <Link href="/" className="brand row" aria-label={name}>
      <Logo />
      <span className="navigation-text truncate">{name}</span>
    </Link>
  );
}

function Sidebar(): ReactNode {
  const [isExpanded, setIsExpanded] = useState(() => readStored(SIDEBAR_KEY) === 'expanded');
  const toggle = (): void => {
    writeStored(SIDEBAR_KEY, isExpanded ? 'collapsed' : 'expanded');
    setIsExpanded(!isExpanded);
  };
  return (
    <aside className="sidebar wide-only" data-expanded={isExpanded}>
      <div className="sidebar-head">
        <Brand />
        <QuickCreateButton />
      </div>
      <Navigation />
      <div className="sidebar-foot">
        <IconButton
          icon={isExpanded ? PanelLeftClose : PanelLeftOpen}
          label={isExpanded ? t('Collapse the sidebar') : t('Expand the sidebar')}
          onClick={toggle}
        />
        <AccountMenu />
      </div>
    </aside>
  );
}

/** Everyone's header on a phone. Clients, who have no sidebar, get it at every width. */
function TopBar({ hasMenu }: { hasMenu: boolean }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <header className="top-bar row">
      <IconButton
        className="top-bar-menu"
        icon={MenuIcon}
        label={t('Menu')}
        onClick={() => setIsOpen(true)}
      />
      <Brand />
      {hasMenu && <Navigation />}
      <div className="row push-right">
        {!hasMenu && <QuickCreateButton />}
        <AccountMenu />
      </div>
      {isOpen && (
        <Overlay label={t('Menu')} className="menu-sheet" onDismiss={close}>
          <IconButton icon={X} label={t('Close')} onClick={close} />
          <Navigation onNavigate={close} />
        </Overlay>
      )}
    </header>
  );
}

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const hasSidebar = !isClient(useStudio().me);
  return (
    <div className="shell" data-sidebar={hasSidebar}>
      <TopBar hasMenu={!hasSidebar} />
      {hasSidebar && <Sidebar />}
      <main className="shell-main">
        <MaintenanceBanner />
        <Slot name="banner" />
        <HeaderTools value={TOOLS}>{children}</HeaderTools>
      </main>
      {hasSidebar && <QuickCreate />}
      <Commands />
    </div>
  );
}
