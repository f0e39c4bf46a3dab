/** Where a tab is: on a project's pages, and perhaps in the drawer of one of its records. */
export interface Place {
  project_id: string;
  record_id: string | null;
}

export interface PresentPerson {
  id: string;
  name: string;
  avatar: string | null;
  /** Whether they have the same record open. Which other record they have open is not told. */
  is_in_record: boolean;
}

/** Everyone at a socket's place, its own member included. */
export interface PresencePacket extends Place {
  people: PresentPerson[];
}
