//! The window, or the page's canvas: events in, frames out.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::{Ime, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::keyboard::{Key, ModifiersState};
use winit::window::WindowId;

use crate::input::Input;
use crate::pointer::Pointer;
use crate::rect::Rect;
use crate::screen::Screen;
use crate::showcase::Showcase;
use crate::{Result, platform};

pub enum Message {
    /// Opening a screen is asynchronous.
    Opened(Result<Box<Screen>>),
    /// The page has given the showcase some input.
    #[cfg(target_family = "wasm")]
    Changed,
}

pub struct App {
    /// Whether the window could not be opened.
    pub has_failed: bool,
    /// Whether time stands still, so that only input brings a frame.
    pub is_frozen: bool,
    showcase: Rc<RefCell<Showcase>>,
    /// Taken when the screen starts to open.
    proxy: Option<EventLoopProxy<Message>>,
    screen: Option<Box<Screen>>,
    has_drawn: bool,
    last_frame: Option<Instant>,
    pointer: Pointer,
    modifiers: ModifiersState,
    /// As the platform was last told.
    text_field: Option<Rect>,
}

impl App {
    pub fn new(showcase: Rc<RefCell<Showcase>>, event_loop: &EventLoop<Message>) -> Self {
        Self {
            has_failed: false,
            is_frozen: false,
            showcase,
            proxy: Some(event_loop.create_proxy()),
            screen: None,
            has_drawn: false,
            last_frame: None,
            pointer: Pointer::default(),
            modifiers: ModifiersState::empty(),
            text_field: None,
        }
    }

    fn redraw(&mut self) {
        let Some(screen) = &mut self.screen else { return };
        let last_frame = self.last_frame.take();
        let stage = screen.stage();
        let Some(frame) = screen.acquire(stage.target) else { return };
        let mut showcase = self.showcase.borrow_mut();
        showcase.stage = stage;
        let work = screen.renderer.draw(&mut showcase, &frame.texture);
        screen.window.pre_present_notify();
        screen.renderer.queue.present(frame);

        if !self.is_frozen {
            screen.window.request_redraw();
            let now = *self.last_frame.insert(Instant::now());
            if let Some(last_frame) = last_frame {
                showcase.meter.record(now - last_frame, work);
                // A hidden window may get no frames; the scene goes on from where it was.
                showcase.advance((now - last_frame).as_secs_f32().min(0.25));
            }
        }

        let text_field = showcase.text_field();
        // Moving the page's focus can end a composition, which comes back as input.
        drop(showcase);
        if !std::mem::replace(&mut self.has_drawn, true) {
            platform::report_first_frame();
        }
        if std::mem::replace(&mut self.text_field, text_field) != text_field {
            platform::place_text_input(&screen.window, text_field);
        }
    }

    fn request_redraw(&self) {
        if let Some(screen) = &self.screen {
            screen.window.request_redraw();
        }
    }

    fn input<'a>(&mut self, event: &'a WindowEvent) -> Option<Input<'a>> {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                let key = match (event.logical_key.as_ref(), &event.text) {
                    // After a dead key, only the text has the accent.
                    (Key::Character(_), Some(text)) => Key::Character(text.as_str()),
                    (key, _) => key,
                };
                Input::from_key(key, self.modifiers)
            }
            WindowEvent::Ime(Ime::Preedit(text, _)) => Some(Input::Composing(text)),
            WindowEvent::Ime(Ime::Commit(text)) => Some(Input::Typed(text)),
            _ => self.pointer.input(event, self.showcase.borrow().stage.zoom),
        }
    }
}

impl ApplicationHandler<Message> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(proxy) = self.proxy.take() else { return };
        let window = event_loop.create_window(platform::window_attributes(event_loop));
        let display = event_loop.owned_display_handle();
        platform::spawn(async move {
            let screen = async { Screen::open(Arc::new(window?), display).await }.await;
            // This fails only once the event loop has ended, and then no screen is wanted.
            let _ = proxy.send_event(Message::Opened(screen.map(Box::new)));
        });
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Opened(Ok(screen)) => {
                self.showcase.borrow_mut().meter.backend = screen.renderer.backend;
                self.screen = Some(screen);
            }
            Message::Opened(Err(error)) => {
                platform::report_no_window(&error);
                self.has_failed = true;
                event_loop.exit();
            }
            #[cfg(target_family = "wasm")]
            Message::Changed => {}
        }
        self.request_redraw();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::RedrawRequested => self.redraw(),
            WindowEvent::Resized(_) | WindowEvent::Occluded(false) => self.request_redraw(),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            _ => {
                if let Some(input) = self.input(&event) {
                    self.showcase.borrow_mut().handle(input);
                    self.request_redraw();
                }
            }
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go before the connection to the display does.
        self.screen = None;
    }
}
