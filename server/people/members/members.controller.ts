import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn, isAdmin, isStaff, keepsEmployment } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { SetsFileCookie } from '../../platform/access/file-cookie';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { one, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { ChangePreview } from '../dated-changes/change-preview.dto';
import { DatedChanges } from '../dated-changes/dated-changes';
import { updateLocale } from './member-locale';
import { IS_EXTERNAL, IS_STAFF } from './member-sql';
import { MemberUpdater } from './member-updater';
import {
  InvitedMember,
  InviteMember,
  Member,
  MemberOption,
  MembersQuery,
  SetRoles,
} from './members.dto';
import { MembersReader } from './members.reader';
import { MembersService } from './members.service';
import { Birthday, LastDay, Profile, UpdateLocale, UpdateMember } from './profile.dto';
import { ProfilesReader } from './profiles.reader';

@Controller('v1/members')
export class MembersController {
  constructor(
    private readonly reader: MembersReader,
    private readonly members: MembersService,
    private readonly profiles: ProfilesReader,
    private readonly updater: MemberUpdater,
    private readonly datedChanges: DatedChanges,
  ) {}

  @Get('options')
  @Allow(isStaff)
  @ReturnsList(MemberOption, 'Active members, in brief, for pickers')
  options(@Query() filter: MembersQuery): Promise<Page<MemberOption>> {
    return this.reader.options(filter);
  }

  @Get('me')
  @SetsFileCookie()
  @Allow(anyoneSignedIn)
  @Returns(Profile, 'The signed-in member')
  me(@CurrentActor() actor: Actor): Promise<One<Profile>> {
    return one(this.profiles.get(actor, actor.id));
  }

  @Put('me/locale')
  @Allow(anyoneSignedIn)
  @Returns(Profile, 'Choose my language, and how I read dates')
  setLocale(@Writes() write: Write, @Body() input: UpdateLocale): Promise<One<Profile>> {
    return one(
      write(async (tx) => {
        await updateLocale(tx, input);
        return this.profiles.get(tx.actor, tx.actor.id, tx.manager);
      }),
    );
  }

  @Get('internal')
  @Allow(isStaff)
  @ReturnsList(Member, 'Staff')
  internal(@Query() filter: MembersQuery): Promise<Page<Member>> {
    return this.reader.list(filter, IS_STAFF);
  }

  @Get('external')
  @Allow(isStaff)
  @ReturnsList(Member, 'Freelancers and clients')
  external(@Query() filter: MembersQuery): Promise<Page<Member>> {
    return this.reader.list(filter, IS_EXTERNAL);
  }

  @Get('dob')
  @Allow(isStaff)
  @ReturnsList(Birthday, 'Birthdays, without their years')
  birthdays(@Query() filter: MembersQuery): Promise<Page<Birthday>> {
    return this.profiles.birthdays(filter);
  }

  @Get('employees')
  @Allow(keepsEmployment)
  @ReturnsList(Profile, 'Members and freelancers, with their employment fields')
  employees(@CurrentActor() actor: Actor, @Query() filter: MembersQuery): Promise<Page<Profile>> {
    return this.profiles.employees(actor, filter);
  }

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(Profile, 'One member')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<Profile>> {
    return one(this.profiles.get(actor, id));
  }

  @Post()
  @Allow(isAdmin)
  @Returns(InvitedMember, 'Invite someone')
  invite(@Writes() write: Write, @Body() input: InviteMember): Promise<One<InvitedMember>> {
    return one(write((tx) => this.members.invite(tx, input)));
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(
    Profile,
    'Change my profile; HR changes employment fields, and an admin access, roles and status',
  )
  update(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: UpdateMember,
  ): Promise<One<Profile>> {
    return one(write((tx) => this.updater.update(tx, id, input)));
  }

  @Put(':id/roles')
  @Allow(isAdmin)
  @Returns(Profile, "Replace someone's job roles")
  setRoles(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: SetRoles,
  ): Promise<One<Profile>> {
    return one(write((tx) => this.updater.update(tx, id, input)));
  }

  @Delete(':id')
  @Allow(isAdmin)
  @Returns(
    Profile,
    'Deactivate someone: their sessions and employment end, and their history stays',
  )
  deactivate(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Query() { last_day }: LastDay,
  ): Promise<One<Profile>> {
    const input: UpdateMember = { status: 'Inactive', last_day };
    return one(write((tx) => this.updater.update(tx, id, input)));
  }

  @Post(':id/preview')
  @Allow(keepsEmployment)
  @Returns(
    ChangePreview,
    'What a change to a member, such as a deactivation, would cancel and move',
  )
  preview(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateMember,
  ): Promise<One<ChangePreview>> {
    return one(
      this.datedChanges.preview(
        context,
        { memberIds: [id], isDeactivation: input.status === 'Inactive' },
        (tx) => this.updater.update(tx, id, input),
      ),
    );
  }

  @Post(':id/invitation')
  @Allow(isAdmin)
  @Returns(InvitedMember, 'Replace the invitation link of someone who has not joined yet')
  reinvite(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<InvitedMember>> {
    return one(write((tx) => this.members.reinvite(tx, id)));
  }
}
