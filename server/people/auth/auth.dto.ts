import { SET_UP_LINK_STATES, type SetUpLinkState } from '../../contract/people';
import { LIMITS } from '../../contract/limits';
import {
  EmailField,
  NewPasswordField,
  PasswordField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { Shown } from '../../platform/http/fields/shown';
import { Member } from '../members/members.dto';

export class Session {
  @Shown.text() token!: string;
  @Shown.object(Member) member!: Member;
}

export class Invitation {
  @Shown.text() name!: string;
  @Shown.text() email!: string;
  @Shown.text() studio_name!: string;
}

export class SetUpLink {
  @Shown.enum(SET_UP_LINK_STATES, { description: 'DONE once the studio has its first admin.' })
  state!: SetUpLinkState;
}

export class OpenSession {
  @Shown.id() id!: string;
  @Shown.text({ description: 'Such as "Chrome on Windows".' }) device!: string;
  @Shown.instant() created_at!: string;
  @Shown.instant({ description: 'To within five minutes.' }) last_used_at!: string;
  @Shown.boolean() is_current!: boolean;
}

export class MailStatus {
  @Shown.boolean() mail_enabled!: boolean;
  @Shown.boolean() sending_paused!: boolean;
}

export class ResetLink {
  @Shown.text() reset_url!: string;
}

export class ForgotPassword {
  @EmailField()
  email!: string;
}

export class SignIn {
  @EmailField()
  email!: string;

  @PasswordField()
  password!: string;
}

export class LinkToken {
  @TextField({ max: LIMITS.linkToken, description: "The link's `token` parameter." })
  token!: string;
}

export class AcceptInvitation extends LinkToken {
  @NewPasswordField()
  password!: string;
}

export class ResetPassword extends AcceptInvitation {}

export class SetUpStudio extends AcceptInvitation {
  @TextField({ max: LIMITS.name })
  studio_name!: string;

  @TextField({ max: 100, optional: true })
  time_zone?: string;

  @TextField({ max: LIMITS.name })
  name!: string;

  @EmailField()
  email!: string;
}

export class ChangePassword {
  @PasswordField()
  current_password!: string;

  @NewPasswordField()
  new_password!: string;
}
