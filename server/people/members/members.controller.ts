import { Body, Controller, Get, Param, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn, isAdmin, isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { SetsFileCookie } from '../../platform/access/file-cookie';
import { Context, CurrentActor, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { IdParam } from '../../platform/http/common.dto';
import { one, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import {
  InvitedMember,
  InviteMember,
  Member,
  MemberOption,
  MembersQuery,
  UpdateMember,
} from './members.dto';
import { MembersReader } from './members.reader';
import { MembersService } from './members.service';

@Controller('v1/members')
export class MembersController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly reader: MembersReader,
    private readonly members: MembersService,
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
  @Returns(Member, 'The signed-in member')
  me(@CurrentActor() actor: Actor): Promise<One<Member>> {
    return one(this.reader.get(actor, actor.id));
  }

  @Get(':id')
  @Allow(anyoneSignedIn)
  @Returns(Member, 'One member')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<Member>> {
    return one(this.reader.get(actor, id));
  }

  @Post()
  @Allow(isAdmin)
  @Returns(InvitedMember, 'Invite someone')
  invite(
    @Context() context: RequestContext,
    @Body() input: InviteMember,
  ): Promise<One<InvitedMember>> {
    return one(this.unitOfWork.run(context, (work) => this.members.invite(work, input)));
  }

  @Put(':id')
  @Allow(anyoneSignedIn)
  @Returns(Member, "Change my name or avatar; an admin may change anyone's")
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateMember,
  ): Promise<One<Member>> {
    return one(this.unitOfWork.run(context, (work) => this.members.update(work, id, input)));
  }

  @Post(':id/invitation')
  @Allow(isAdmin)
  @Returns(InvitedMember, 'Replace the invitation link of someone who has not joined yet')
  reinvite(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
  ): Promise<One<InvitedMember>> {
    return one(this.unitOfWork.run(context, (work) => this.members.reinvite(work, id)));
  }
}
