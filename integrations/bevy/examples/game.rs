//! A small game's screen: `cargo run --example game --features _window`.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use font_bevy::font_runtime::Font;
use font_bevy::prelude::*;

const FONT: Font = fonts::PROPORTIONAL;
const ICONS: Font =
    include_bitfont!("../../../assets/icons.png", cell = (11, 10), chars = "♥★●◆⚔⚗⚷⚑");
const BODY: Style = Style::new().scale(2.0);
const GOLD: InkColor = InkColor::rgb(255, 200, 80);
const PANEL: BackgroundColor = BackgroundColor(Color::srgb_u8(16, 18, 30));

fn main() {
    App::new().add_plugins((DefaultPlugins, BitmapTextPlugin::default(), game)).run();
}

/// The whole screen, as a plugin.
pub fn game(app: &mut App) {
    let markup = Markup::new()
        .style("link", Span::new("").color(GOLD).underline())
        .icon("sword", ICONS, '⚔')
        .icon("potion", ICONS, '⚗')
        .icon("key", ICONS, '⚷');
    app.insert_resource(ClearColor(Color::srgb_u8(44, 52, 72)))
        .insert_resource(Language { index: 0, markup })
        .add_systems(Startup, spawn_screen)
        .add_systems(Update, (translate.run_if(resource_changed::<Language>), float_away));
}

#[derive(Resource)]
struct Language {
    index: usize,
    markup: Markup<'static>,
}

/// A text in English and in German.
#[derive(Component)]
struct Phrase([&'static str; 2]);

#[derive(Component)]
struct Damage;

fn translate(language: Res<Language>, mut texts: Query<(&Phrase, &mut BitmapText)>) -> Result {
    for (phrase, mut text) in &mut texts {
        text.text = language.markup.parse(phrase.0[language.index])?;
    }
    Ok(())
}

fn panel(left: i32, top: i32, width: i32, height: i32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(left),
        top: percent(top),
        width: percent(width),
        height: percent(height),
        padding: px(12).all(),
        ..default()
    }
}

fn button(top: i32, phrase: Phrase) -> impl Bundle {
    let node = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        padding: px(4).all(),
        ..panel(2, top, 22, 9)
    };
    let label = BitmapText::new(FONT, "").with_style(Style::new().scale(3.0).align(Align::Center));
    (
        node,
        PANEL,
        children![(
            label,
            phrase,
            ShrinkToFit,
            TextShadow { offset: Vec2::splat(2.0), color: Color::srgb_u8(70, 80, 140) }
        )],
    )
}

fn spawn_screen(mut commands: Commands) {
    commands.spawn(Camera2d);
    commands.spawn(button(4, Phrase(["Attack", "Angreifen"]))).observe(attack);
    commands
        .spawn(button(15, Phrase(["Language", "Sprache wechseln"])))
        .observe(|_: On<Pointer<Click>>, mut language: ResMut<Language>| language.index ^= 1);

    commands.spawn((
        BitmapText::new(FONT, "").with_style(BODY.tab_stop(220.0, Align::Right)),
        Phrase([
            "[icon=sword] Sword\t1\n[icon=potion] Potion\t12\n[icon=key] Brass key\t2",
            "[icon=sword] Schwert\t1\n[icon=potion] Heiltrank\t12\n[icon=key] Messingschlüssel\t2",
        ]),
        Node {
            left: auto(),
            right: percent(2),
            width: auto(),
            height: auto(),
            ..panel(0, 4, 0, 0)
        },
        PANEL,
    ));

    commands.spawn((
        Sprite::from_color(Color::srgb_u8(90, 160, 90), vec2(96.0, 96.0)),
        Transform::from_xyz(0.0, 90.0, 0.0),
    ));
    commands
        .spawn((
            BitmapText::new(FONT, "").with_style(BODY),
            Phrase(["[link=slime]Slime[/], level 3", "[link=slime]Schleim[/], Stufe 3"]),
            Anchor::TOP_CENTER,
            Transform::from_xyz(0.0, 36.0, 0.0),
        ))
        .observe(note_link);

    commands
        .spawn((
            BitmapText::new(FONT, "").with_style(BODY.max_lines(4)),
            Phrase([
                "[wave]Halt![/][pause=0.3] Nobody passes this gate without the [link=key]brass key[/]. \
                 The slime has eaten the last three who tried.",
                "[wave]Halt![/][pause=0.3] Ohne den [link=key]Messingschlüssel[/] kommt niemand durch \
                 dieses Tor. Die letzten drei hat der Schleim gefressen.",
            ]),
            Typing::new(40.0),
            panel(2, 68, 52, 28),
            PANEL,
        ))
        .observe(note_link)
        .observe(|_: On<Pointer<Click>>, mut typing: Single<&mut Typing>| _ = typing.advance());

    commands.spawn((
        BitmapText::new(FONT, "Click below to chat.").with_style(BODY),
        TextLog::new(1000),
        panel(56, 56, 42, 29),
        PANEL,
    ));
    commands
        .spawn((
            BitmapText::new(FONT, "").with_style(BODY),
            TextField,
            Node { height: auto(), ..panel(56, 87, 42, 0) },
            PANEL,
        ))
        .observe(say);
}

fn note_link(click: On<LinkClick>, mut log: Single<&mut TextLog>) {
    log.push(format!("You look at the {}.", click.name));
}

fn say(
    said: On<FieldSubmit>,
    mut field: Single<&mut BitmapText, With<TextField>>,
    mut log: Single<&mut TextLog>,
    language: Res<Language>,
) -> Result {
    log.push(language.markup.parse_with("[color=#8cf]You:[/] [$words]", &[("words", &said.text)])?);
    field.text = "".into();
    Ok(())
}

fn attack(_: On<Pointer<Click>>, mut commands: Commands, mut log: Single<&mut TextLog>) {
    let damage = 7 + log.messages().len() * 5 % 12;
    log.push(format!("You hit the slime for {damage}."));
    commands.spawn((
        BitmapText::new(FONT, format!("-{damage}"))
            .with_style(Style::new().scale(4.0).outline(InkColor::BLACK, 1)),
        TextColor(Color::srgb_u8(255, 90, 70)),
        Anchor::BOTTOM_CENTER,
        Transform::from_xyz(0.0, 100.0, 1.0),
        Damage,
    ));
}

fn float_away(
    mut commands: Commands,
    mut numbers: Query<(Entity, &mut Transform, &mut TextColor), With<Damage>>,
    time: Res<Time>,
) {
    for (entity, mut transform, mut color) in &mut numbers {
        transform.translation.y += 80.0 * time.delta_secs();
        let alpha = color.alpha() - 0.4 * time.delta_secs();
        color.set_alpha(alpha);
        if alpha <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
